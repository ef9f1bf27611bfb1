from collections.abc import Mapping
from numbers import Real
import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close
OK_FORMAT = False
name = 'oob_curve'
points = 3
all_or_nothing = True

def made_up(rows, features, seed):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.uniform(0, 10, (rows, features)), rng.permutation(rows)).add_prefix('x')
    return (X, 3 * X['x0'] + 20 * (X['x1'] > 5) + rng.normal(0, 8, rows))

def scores(oob_curve, X, y, sizes):
    """One score per size, from a sequence or from anything that pairs sizes with scores."""
    got = call(oob_curve, X, y, sizes)
    if isinstance(got, Mapping) and set(got) == set(sizes):
        got = [got[size] for size in sizes]
    if isinstance(got, pd.DataFrame):
        got = got.to_numpy()
    assert isinstance(got, list | tuple | np.ndarray | pd.Series) or hasattr(got, 'mapping'), 'Return the scores, as a list or an array with one for each size.'
    table = np.array(list(got), dtype=object)
    if table.shape == (len(sizes), 2) and close(list(table[:, 0]), sizes):
        table = table[:, 1]
    assert table.size == len(sizes) and all((isinstance(score, Real) for score in table.flat)), 'Return exactly one number for each entry of `sizes`, and nothing else.'
    return table.astype(float).ravel()

@test_case(name='one R² per size', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(oob_curve):
    got = scores(oob_curve, *made_up(30, 2, 0), [20, 22])
    assert all(got <= 1), f'An R² is a number no higher than 1, but `oob_curve` returned {got}.'
