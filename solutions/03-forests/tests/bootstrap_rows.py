import numpy as np
from otter.test_files import test_case
from treecheck.compare import call

OK_FORMAT = False
name = "bootstrap_rows"
points = 2
all_or_nothing = True


def draw(bootstrap_rows, n, seed):
    """The sample, once its form and its left-out rows have been checked."""
    got = call(bootstrap_rows, n, np.random.default_rng(seed))
    try:
        sample, left_out = (list(part) for part in got)
    except (TypeError, ValueError):
        raise AssertionError("Return a pair: the sample, and the positions left out.") from None
    assert len(sample) == n, "The sample must hold `n` positions, with the repeats kept."
    assert set(sample) <= set(range(n)), "Positions are whole numbers from 0 to `n - 1`."
    assert sorted(left_out) == sorted(set(range(n)) - set(sample)), (
        "The second item must list the positions that are not in the sample, once each."
    )
    return sample


@test_case(name="a sample and the rows that it missed", points=0)
def test_form(bootstrap_rows):
    draw(bootstrap_rows, 10, 0)


@test_case(name="the seed decides the sample", points=0)
def test_seed(bootstrap_rows):
    first, again, other = (draw(bootstrap_rows, 30, seed) for seed in (1, 1, 2))
    assert first == again, "The same seed gave two samples. Draw from `rng`, not from `np.random`."
    assert first != other, "Two seeds gave the same sample. Draw from the `rng` that you are given."


@test_case(name="draws with replacement", hidden=True)
def test_replacement(bootstrap_rows):
    distinct = len(set(draw(bootstrap_rows, 2000, 7))) / 2000
    assert distinct < 1, "No row was drawn twice, so this is a shuffle. Draw with replacement."
    # Six standard deviations either side, so any honest way of drawing passes.
    assert abs(distinct - (1 - np.exp(-1))) < 0.042, (
        "Rows repeat too often or too seldom. Every draw must give every row the same chance."
    )


@test_case(name="every row can be drawn", hidden=True)
def test_small(bootstrap_rows):
    drawn = {row for seed in range(15) for row in draw(bootstrap_rows, 3, seed)}
    assert len(drawn) == 3, (
        "The first or the last row is never drawn. `rng.integers` leaves out its upper limit."
    )
    draw(bootstrap_rows, 1, 0)
