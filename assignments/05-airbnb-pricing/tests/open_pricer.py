import numpy as np
from otter.test_files import test_case
from treecheck.compare import call
OK_FORMAT = False
name = 'open_pricer'
points = 4

def quotes(predict_prices, X):
    got = call(predict_prices, X)
    try:
        got = np.asarray(got, dtype=float)
    except (TypeError, ValueError):
        raise AssertionError('`predict_prices` should return numbers: one price per row.') from None
    assert got.shape in [(len(X),), (len(X), 1)], 'Return one price for each row of `X_new`.'
    assert np.isfinite(got).all(), 'Some prices are NaN or infinite. Rows with gaps need one too.'
    assert np.median(got) > 10, 'Most of these prices are under 10 dollars. If you fitted log prices, convert them back.'
    return got.ravel()

@test_case(name='one price per row, gaps included', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(predict_prices, X_trial):
    quotes(predict_prices, X_trial)
    quotes(predict_prices, X_trial.tail(40))
