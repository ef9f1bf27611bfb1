from collections.abc import Mapping
import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call
OK_FORMAT = False
name = 'max_features_sweep'
points = 2
all_or_nothing = True

def made_up(rows, features):
    rng = np.random.default_rng(rows)
    X = pd.DataFrame(rng.uniform(0, 10, (rows, features)), rng.permutation(rows)).add_prefix('x')
    return (X, X['x0'] * X['x1'] + rng.normal(0, 8, rows))

def sweep(feature_sweep, X, y, counts, n_trees):
    got = call(feature_sweep, X, y, counts, n_trees)
    got = got.to_dict() if isinstance(got, pd.Series) else got
    assert isinstance(got, Mapping) and set(got) == set(counts), 'Return a dictionary whose keys are the numbers in `counts`.'
    return [got[count] for count in counts]

@test_case(name='one R² per count', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(feature_sweep):
    got = sweep(feature_sweep, *made_up(30, 3), [1, 3], 20)
    assert all((isinstance(score, float) and score <= 1 for score in got)), f'Each value should be an R², a number no higher than 1, but they are {got!r}.'
