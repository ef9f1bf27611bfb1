import pandas as pd
from otter.test_files import test_case
from sklearn.model_selection import KFold
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'depth_by_cv'
points = 3
all_or_nothing = True

def errors(cv_by_depth, X, y, depths, cv):
    got = call(cv_by_depth, X, y, depths, cv)
    assert isinstance(got, pd.Series | dict) and set(got.keys()) == set(depths), '`cv_by_depth` should return a Series indexed by depth: `pd.Series(errors, index=depths)`.'
    return [got[depth] for depth in depths]

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(cv_by_depth):
    X, y = (pd.DataFrame({'x': [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24]))
    got = errors(cv_by_depth, X, y, [1], KFold(2))[0]
    tried = f'On the toy table the error at depth 1 came out as {got}; expected 16.'
    expect(got, 16, tried, mistakes={f"{tried} scikit-learn's score is the negative of the MSE. Turn the sign back.": -16, f'{tried} That is R², the default score. Ask for the squared error.': 0.84, f'{tried} Fit a new tree for each fold, and do not take a square root.': 4, f'{tried} Average over the folds instead of adding them up.': 32})
