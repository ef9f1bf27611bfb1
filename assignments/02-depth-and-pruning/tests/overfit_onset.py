import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'overfit_onset'
points = 2
all_or_nothing = True

def table(depths, test_errors):
    columns = {'train_rmse': [16 / depth for depth in depths], 'test_rmse': test_errors}
    return pd.DataFrame(columns, index=pd.Index(depths, name='depth'))

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(last_useful_depth):
    got = call(last_useful_depth, table([1, 2, 4, 8], [20, 15.2, 15, 17]), 0.25)
    tried = f"With the example's table and a tolerance of 0.25 you returned {got!r}; expected 2."
    expect(got, 2, tried, mistakes={f'{tried} Depth 4 is lowest, but a smaller depth is within the tolerance.': 4, f"{tried} Return the depth from the index, not the row's position.": 1, f'{tried} The training error always favours the deepest tree: use `test_rmse`.': 8})
