import numpy as np
from otter.test_files import test_case
from treecheck.probes import call_apart
from treecheck.solution import reference
from treecheck.typed import words

OK_FORMAT = False
name = "missing_side"
points = 2
all_or_nothing = True

# Not the SSE, but it puts the splits of any one table in the same order.
STANDINS = {"sse": lambda y: 1e4 * len(y) - np.sum(y) ** 2 / max(len(y), 1)}


def sends(missing_side, x, y, threshold, side):
    """Whether it picks `side`, with a stand-in for `sse` if the student's own lets them down."""
    table = np.array(x, dtype=float), np.array(y, dtype=float), threshold
    got = call_apart(missing_side, STANDINS, lambda got: words(got) == [side], *table)
    return words(got) == [side]


@test_case(name="the worked example", points=0)
def test_example(missing_side):
    assert sends(missing_side, [1, 2, 8, np.nan], [3, 5, 20, 6], 5, "left"), (
        'On the worked example `missing_side` should return "left": 4.67 is lower than 100.'
    )


def check(missing_side, x, y, threshold, message):
    side = reference.missing_side(np.array(x, dtype=float), np.array(y, dtype=float), threshold)
    assert sends(missing_side, x, y, threshold, side), message


@test_case(name="blanks that belong on either side", hidden=True)
def test_unseen(missing_side):
    # The blanks are nearer the large child's mean, yet do less harm in the small child.
    nearer = [4, np.nan, 1, 2, np.nan, 3, 9, 1, 2], [0, 4.5, 1, -1, 4.5, 0, 10, 2, -2]
    # The children differ in spread, so scoring only the one that takes the blanks misleads.
    uneven = [1, 2, 3, 7, 8, 9, 8, np.nan], [-20, 0, 20, 9, 10, 11, 10, 1]
    for x, y in (nearer, uneven):
        for sign in (1, -1):
            check(
                missing_side,
                sign * np.array(x),
                y,
                sign * 5,
                "`missing_side` chose the worse side on other data. For each choice, add the SSE "
                "of both children, with the blank rows in just one of them.",
            )


@test_case(name="a value on the threshold", hidden=True)
def test_threshold(missing_side):
    check(
        missing_side,
        [1, 5, 5, 5, 9, np.nan],
        [0, 30, 30, 30, 14, 24],
        5,
        "`missing_side` went wrong when known values equal the threshold. They go left.",
    )


@test_case(name="no blanks at all", hidden=True)
def test_complete(missing_side):
    for x in ([1, 5, 5, 8, 9], [1, 5, 7, 8, 9]):
        check(
            missing_side,
            x,
            [3, 4, 9, 20, 8],
            5,
            "`missing_side` went wrong when nothing is missing. Return the side with more rows, "
            "counting those on the threshold as left.",
        )
