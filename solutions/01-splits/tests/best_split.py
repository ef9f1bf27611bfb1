from contextlib import suppress

import numpy as np
from otter.test_files import test_case
from treecheck.compare import close, expect
from treecheck.probes import Stopped, call_apart, library_calls
from treecheck.solution import once, reference

OK_FORMAT = False
name = "best_split"
points = 3
all_or_nothing = True

# Not the SSE, but it puts the splits of any one table in the same order.
STANDINS = {"sse": lambda y: 1e4 * len(y) - np.sum(y) ** 2 / max(len(y), 1)}
EXAMPLE = np.array([[5.0, 1], [7, 2], [5, 3], [7, 4]]), np.array([1.0, 2, 6, 8])


def chosen(best_split, X, y, fair):
    """The split returned, with a stand-in for `sse` if the student's own lets them down."""
    return call_apart(best_split, STANDINS, lambda split: among(split, fair), X, y)


def among(split, splits):
    return any(close(split, other) for other in splits)


@test_case(name="the worked example", points=0)
def test_example(best_split):
    got = chosen(best_split, *EXAMPLE, [(1, 2.5)])
    expect(
        got,
        (1, 2.5),
        f"On the worked example `best_split` returned {got!r}; expected (1, 2.5).",
        mistakes={
            "The column is right, but put the threshold halfway between two values.": (1, 2),
            "Return the feature first and the threshold second.": (2.5, 1),
        },
    )


@test_case(name="written from scratch", points=0)
def test_from_scratch(best_split):
    assert callable(best_split), "`best_split` is still to do. Define it and run its cell."
    used = set()
    with suppress(Exception, Stopped):  # The worked example reports a function that fails.
        used = library_calls(best_split, *EXAMPLE)
    assert not any("DecisionTree" in routine for routine in used), (
        "`best_split` fits a scikit-learn tree. Write the search yourself."
    )


def candidates(X, y):
    """Every (feature, threshold), with the targets of its two children."""
    for feature, column in enumerate(X.T):
        values = np.unique(column)
        for threshold in (values[:-1] + values[1:]) / 2:
            yield (feature, threshold), (y[column <= threshold], y[column > threshold])


def lowest(X, y, score):
    totals = {split: score(left) + score(right) for split, (left, right) in candidates(X, y)}
    return [split for split, total in totals.items() if total <= min(totals.values()) + 1e-9]


@once
def unseen():
    rng = np.random.default_rng(7)
    X = np.column_stack([rng.normal(0, 3, 24), np.full(24, 2.0), rng.integers(0, 5, 24) ** 2])
    noise = rng.normal(0, 5, 24)
    targets = [
        noise + 6 * (X[:, 2] > 3),  # a weak step in the last column, which has repeated values
        noise + 60 * (X[:, 0] == X[:, 0].min()),  # the first gap
        (noise + 60 * (X[:, 0] == X[:, 0].max())) / 1000,  # the last gap, on a small scale
    ]
    return [(X, y, lowest(X, y, reference.sse), lowest(X, y, np.var)) for y in targets]


@test_case(name="unseen tables", hidden=True)
def test_unseen(best_split):
    for X, y, fair, by_variance in unseen():
        got = chosen(best_split, X, y, fair)
        if among(got, fair):
            continue
        assert not among(got, by_variance), (
            "`best_split` adds up the children's variances, so a tiny child counts as much as a "
            "large one. Add up their SSE."
        )
        raise AssertionError(
            "`best_split` missed the best split of another table. Try every column, and every "
            "midpoint between its sorted, distinct values, the first and the last included."
        )


@test_case(name="nothing to split, and nothing to gain", hidden=True)
def test_edges(best_split):
    y = np.array([0.0, 4, 4, 0])
    expect(
        chosen(best_split, np.full((4, 2), 3.0), y, [(None, None)]),
        (None, None),
        "`best_split` went wrong when every column is constant. No threshold can separate two "
        "equal values, so return `(None, None)`.",
    )
    X = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
    fair = lowest(X, y, reference.sse)
    assert among(chosen(best_split, X, y, fair), fair), (
        "`best_split` went wrong when no split lowers the SSE. Return one of the tied splits all "
        "the same: the next level may gain from it. Start your lowest total at infinity."
    )
