import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'guarded_quotes'
points = 3
all_or_nothing = True

def line_through(X, y):
    from sklearn.linear_model import LinearRegression
    return LinearRegression().fit(X, y)

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(guarded_quotes):
    X = pd.DataFrame({'bedrooms': [1, 2, 3, 4]})
    model = line_through(X, [110, 140, 170, 200])
    got = call(guarded_quotes, model, X, pd.DataFrame({'bedrooms': [4, 20, 2]}))
    expect(got, [200, np.nan, 140], f'For the example, `guarded_quotes` returned {got!r}; expected [200, nan, 140].', mistakes={'A value equal to the maximum is inside the range.': [np.nan, np.nan, 140], 'Keep one number per row: put NaN in place of a declined quote.': [200, 140]})
