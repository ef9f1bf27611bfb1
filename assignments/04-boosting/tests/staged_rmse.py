import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'staged_rmse'
points = 2
all_or_nothing = True
NO_ROOT = 'That is the mean squared error. Take its square root.'

def fitted(X, y, rounds, rate):
    from sklearn.ensemble import GradientBoostingRegressor
    model = GradientBoostingRegressor(n_estimators=rounds, learning_rate=rate, random_state=42)
    return model.fit(X, y)

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(staged_rmse):
    X, y = (pd.DataFrame({'x': [1.0, 2.0]}), pd.Series([10.0, 30.0]))
    got = call(staged_rmse, fitted(X, y, 2, 0.5), X, y)
    expect(got, [5, 2.5], f'`staged_rmse` returned {got!r}; expected [5, 2.5].', {NO_ROOT: [25, 6.25]})
