import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call
from treecheck.solution import reference

OK_FORMAT = False
name = "price_drops"
points = 2
all_or_nothing = True


def grid_of(quotes, bedrooms, bathrooms):
    return pd.DataFrame(
        np.array(quotes, dtype=float),
        index=pd.Index(bedrooms, name="bedrooms"),
        columns=pd.Index(bathrooms, name="bathrooms"),
    )


def pairs(drops):
    try:
        return sorted((float(bedrooms), float(bathrooms)) for bedrooms, bathrooms in drops)
    except (TypeError, ValueError):
        raise AssertionError("Return a list of (bedrooms, bathrooms) pairs.") from None


def check(price_drops, grid, message):
    assert pairs(call(price_drops, grid)) == pairs(reference.price_drops(grid)), message


@test_case(name="the worked example", points=0)
def test_example(price_drops):
    got = pairs(call(price_drops, grid_of([[100, 140], [150, 120], [150, 200]], [1, 2, 3], [1, 2])))
    assert (3, 1) not in got, "(3, 1) is not a drop: 150 is not strictly lower than 150."
    assert got != [(1, 1)], "(1, 1) is a position in the grid. Return its labels instead."
    assert got == [(2, 2)], f"For the example, `price_drops` found {got}; expected [(2, 2)]."


@test_case(name="a grid with no drops", hidden=True)
def test_none(price_drops):
    check(
        price_drops,
        grid_of([[90, 80, 70], [90, 85, 70], [140, 130, 120]], [0, 1, 2], [1, 1.5, 2]),
        "A drop was found in a grid that has none. Compare each quote with the one above it, not "
        "beside it. The top row has none above it.",
    )


@test_case(name="a fall that is slowly made up", hidden=True)
def test_recovery(price_drops):
    check(
        price_drops,
        grid_of([[200], [120], [150], [180], [179.75]], [1, 2, 3, 4, 5], [1]),
        "The drops are wrong in a column that falls and then recovers. Compare with the row "
        "directly above only, down to the last row, and count a drop however small.",
    )


@test_case(name="many drops, with gaps in the labels", hidden=True)
def test_many(price_drops):
    quotes = 50 * np.random.default_rng(4).integers(1, 7, (6, 4))
    check(
        price_drops,
        grid_of(quotes, [0, 1, 2, 4, 7, 10], [1, 1.5, 2, 3.5]),
        "The drops are wrong in a larger grid. Report every one, as (bedrooms, bathrooms), with "
        "the labels taken from the grid's own index and columns.",
    )
