import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'boost_stages'
points = 2
all_or_nothing = True

def fitted(X, targets):
    from sklearn.tree import DecisionTreeRegressor
    return [DecisionTreeRegressor(max_depth=2, random_state=42).fit(X, y) for y in targets]

def mistakes(want, start, rate):
    return {'Every stage is the final one. `+=` changes the array that you stored, so store a copy.': [want[-1]] * len(want), 'The trees went in at full strength. Scale each by `rate`.': start + (want - start) / rate, 'The starting prediction is missing from the stages.': want - start, 'Leave out the starting prediction: the first row comes after one tree.': [np.full(want.shape[1], start), *want], 'That is only the last stage. Return one for each round.': want[-1], 'Rounds go down and the rows of `X` go across. Transpose the result.': want.T}

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(boost_stages):
    X = pd.DataFrame({'x': [1.0, 2.0]})
    got = call(boost_stages, 20.0, fitted(X, [[-10, 10], [-5, 5]]), 0.5, X)
    want = [[15, 25], [12.5, 27.5]]
    expect(got, want, f'`boost_stages` returned {got!r}; expected {want}.', mistakes(np.array(want), 20, 0.5))
