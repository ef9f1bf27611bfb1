import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'depth_sweep'
points = 3
all_or_nothing = True
COLUMNS = ['train_rmse', 'test_rmse']

def errors(depth_sweep, split, depths):
    """The two columns in the order of `depths`, whatever else the table holds."""
    table = call(depth_sweep, *split, depths)
    assert isinstance(table, pd.DataFrame), '`depth_sweep` should return a DataFrame.'
    assert all((column in table for column in COLUMNS)), 'The table should have columns named `train_rmse` and `test_rmse`.'
    assert len(table) == len(depths) and set(table.index) == set(depths), 'The table should be indexed by depth, with one row for each of `depths`. Pass `index=depths`, or use `set_index`.'
    return table.loc[list(depths), COLUMNS].to_numpy(dtype=float)

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(depth_sweep):
    train = (pd.DataFrame({'x': [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24]))
    test = (pd.DataFrame({'x': [1, 9]}), pd.Series([5, 19]))
    got, want = (errors(depth_sweep, train + test, [1, 2]), np.array([[2, 3], [0, 5]]))
    expect(got, want, f'On the toy table the rows came out as {got.tolist()}; expected {want.tolist()}. Fit to the training rows only, and score that same tree on both sets.', mistakes={'Those are mean squared errors. Take their square roots.': want ** 2, 'The training and test columns are swapped.': want[:, ::-1]})
