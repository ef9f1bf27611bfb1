import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'pricing_contest'
points = 3
all_or_nothing = True
SCORES = ['train_r2', 'test_r2', 'test_mae']

def table(compare_pricers, *arguments):
    got = call(compare_pricers, *arguments)
    assert isinstance(got, pd.DataFrame), '`compare_pricers` should return a DataFrame.'
    assert sorted(map(str, got.index)) == ['forest', 'linear', 'tree'], 'The index should be "linear", "tree" and "forest". If those are your columns, transpose.'
    assert set(SCORES) <= set(got.columns), 'The columns are `train_r2`, `test_r2` and `test_mae`.'
    return got[SCORES].astype(float)

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(compare_pricers):
    X = pd.DataFrame({'bedrooms': [0, 1, 2, 3] * 5})
    y = 80.0 + 30 * X['bedrooms']
    got = table(compare_pricers, X[:16], y[:16], X[16:], y[16:], 1).loc['linear']
    expect(got, [1, 1, 0], f'The linear row is {got.tolist()}; expected [1, 1, 0].', tol=1e-06)
