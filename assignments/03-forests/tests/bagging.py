import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'bagging'
points = 4
ONE_TREE = 'Every item is the same tree. Make a new one for each sample.'
SMALL_X = pd.DataFrame({'x': [1.0, 2.0, 3.0]})

def fitted(X, y, **settings):
    from sklearn.tree import DecisionTreeRegressor
    return DecisionTreeRegressor(random_state=42, **settings).fit(X, y)

def each_prediction(trees, X):
    try:
        return [tree.predict(X) for tree in trees]
    except (TypeError, AttributeError):
        raise AssertionError('`fit_bag` must return a list of fitted trees.') from None

@test_case(name='fit_bag on the worked example', points=0)
def test_fit_example(fit_bag):
    samples = [np.array([0, 0, 1]), np.array([1, 2, 2])]
    got = each_prediction(call(fit_bag, SMALL_X, pd.Series([10.0, 20.0, 60.0]), samples), SMALL_X)
    expect(got, [[10, 20, 20], [20, 20, 60]], f'The trees predict {got!r}; expected [10, 20, 20] and [20, 20, 60].', mistakes={ONE_TREE: [[20, 20, 60]] * 2})

@test_case(name='predict_bag on the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_predict_example(predict_bag):
    trees = [fitted(SMALL_X, [10, 20, 20]), fitted(SMALL_X, [20, 20, 60])]
    got = call(predict_bag, trees, SMALL_X)
    expect(got, [15, 20, 40], f'`predict_bag` returned {got!r}; expected [15, 20, 40].')
