import numpy as np
from otter.test_files import test_case
from treecheck.compare import call
from treecheck.solution import reference

OK_FORMAT = False
name = "missing_feature"
points = 2


def measure(feature, where):
    got = call(feature, where)
    try:
        values = np.asarray(got, dtype=float)
    except (TypeError, ValueError):
        raise AssertionError("Return an array of numbers, one for each point.") from None
    assert values.shape in ((len(where),), (len(where), 1)) and not np.isnan(values).any(), (
        "Return one number for each row of `points`. Its columns are `points[:, 0]` and "
        "`points[:, 1]`."
    )
    assert len(np.unique(values)) > 10, (
        "This takes only a few different values. Return a measurement, like a distance, that "
        "takes more than ten, not the class itself."
    )
    return values.ravel()


@test_case(name="diagonal_feature gives a number per point", points=0)
def test_diagonal_form(diagonal_feature):
    measure(diagonal_feature, np.random.default_rng(0).uniform(-1, 1, (200, 2)))


@test_case(name="box_feature gives a number per point", points=0)
def test_box_form(box_feature):
    measure(box_feature, np.random.default_rng(0).uniform(-1, 1, (200, 2)))


def one_cut_separates(feature, rule):
    """Whether some threshold sorts all but 1 in 200 unseen points, whichever class is above it."""
    where = np.random.default_rng(710).uniform(-1, 1, (2000, 2))
    values, classes = measure(feature, where), rule(where)
    ones, zeros = np.sort(values[classes]), np.sort(values[~classes])
    wrong = ones.searchsorted(values, "right") + len(zeros) - zeros.searchsorted(values, "right")
    return min(wrong.min(), len(where) - wrong.max()) <= len(where) / 200


@test_case(name="one cut solves the diagonal", hidden=True)
def test_diagonal(diagonal_feature):
    assert one_cut_separates(diagonal_feature, reference.on_diagonal_side), (
        "No single threshold on `diagonal_feature` separates the classes. It must have the same "
        "value all along the boundary: check the slope and its sign."
    )


@test_case(name="one cut solves the box", hidden=True)
def test_box(box_feature):
    assert one_cut_separates(box_feature, reference.in_box), (
        "No single threshold on `box_feature` separates the classes. It must have the same value "
        "all along the four walls, corners included, and the box is wider than it is tall."
    )
