import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'shift_bias'
points = 3
all_or_nothing = True

def tree(depth):
    from sklearn.tree import DecisionTreeRegressor
    return DecisionTreeRegressor(max_depth=depth, random_state=42)

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(shift_bias):
    X = pd.DataFrame({'accommodates': [1, 2, 3, 4]})
    got = call(shift_bias, tree(2), X, pd.Series([100.0, 150, 200, 250]), 'accommodates', 2)
    expect(got, -75, f'For the example, `shift_bias` returned {got!r}; expected -75.', mistakes={'The sign is wrong. Take predicted minus actual, with no absolute value.': 75, 'The model saw the hidden homes. Fit it only on the rows up to `limit`.': 0, 'A row equal to `limit` belongs with the training rows.': -100})
