import numpy as np
from otter.test_files import test_case
from treecheck.compare import call
OK_FORMAT = False
name = 'missing_feature'
points = 2

def measure(feature, where):
    got = call(feature, where)
    try:
        values = np.asarray(got, dtype=float)
    except (TypeError, ValueError):
        raise AssertionError('Return an array of numbers, one for each point.') from None
    assert values.shape in ((len(where),), (len(where), 1)) and (not np.isnan(values).any()), 'Return one number for each row of `points`. Its columns are `points[:, 0]` and `points[:, 1]`.'
    assert len(np.unique(values)) > 10, 'This takes only a few different values. Return a measurement, like a distance, that takes more than ten, not the class itself.'
    return values.ravel()

@test_case(name='diagonal_feature gives a number per point', points=0)
def test_diagonal_form(diagonal_feature):
    measure(diagonal_feature, np.random.default_rng(0).uniform(-1, 1, (200, 2)))

@test_case(name='box_feature gives a number per point', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_box_form(box_feature):
    measure(box_feature, np.random.default_rng(0).uniform(-1, 1, (200, 2)))
