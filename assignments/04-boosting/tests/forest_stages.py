import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'forest_stages'
points = 2
all_or_nothing = True
ALONE = 'Those are the errors of the single trees. Score the mean of the first k.'
MEAN_ERROR = "That averages the trees' errors. Average their predictions, then take the error."
NO_ROOT = 'That is the mean squared error. Take its square root.'

def fitted(X, y, trees):
    from sklearn.ensemble import RandomForestRegressor
    return RandomForestRegressor(trees, random_state=42).fit(X, y)

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(forest_staged_rmse):
    X, y = (pd.DataFrame({'x': [1.0]}), pd.Series([10.0]))
    forest = fitted(X, y, 3)
    for tree, prediction in zip(forest.estimators_, [16, 8, 6], strict=True):
        tree.fit(X.to_numpy(), [prediction])
    got = call(forest_staged_rmse, forest, X, y)
    expect(got, [6, 2, 0], f'`forest_staged_rmse` returned {got!r}; expected [6, 2, 0].', mistakes={ALONE: [6, 2, 4], MEAN_ERROR: [6, 4, 4], NO_ROOT: [36, 4, 0]})
