import numpy as np
from otter.test_files import test_case
from treecheck.compare import call
OK_FORMAT = False
name = 'bootstrap_rows'
points = 2
all_or_nothing = True

def draw(bootstrap_rows, n, seed):
    """The sample, once its form and its left-out rows have been checked."""
    got = call(bootstrap_rows, n, np.random.default_rng(seed))
    try:
        sample, left_out = (list(part) for part in got)
    except (TypeError, ValueError):
        raise AssertionError('Return a pair: the sample, and the positions left out.') from None
    assert len(sample) == n, 'The sample must hold `n` positions, with the repeats kept.'
    assert set(sample) <= set(range(n)), 'Positions are whole numbers from 0 to `n - 1`.'
    assert sorted(left_out) == sorted(set(range(n)) - set(sample)), 'The second item must list the positions that are not in the sample, once each.'
    return sample

@test_case(name='a sample and the rows that it missed', points=0)
def test_form(bootstrap_rows):
    draw(bootstrap_rows, 10, 0)

@test_case(name='the seed decides the sample', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_seed(bootstrap_rows):
    first, again, other = (draw(bootstrap_rows, 30, seed) for seed in (1, 1, 2))
    assert first == again, 'The same seed gave two samples. Draw from `rng`, not from `np.random`.'
    assert first != other, 'Two seeds gave the same sample. Draw from the `rng` that you are given.'
