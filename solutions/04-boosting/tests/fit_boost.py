import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close, expect
from treecheck.probes import library_calls
from treecheck.solution import once, reference

OK_FORMAT = False
name = "fit_boost"
points = 4
all_or_nothing = True

# What the two stumps of the worked example predict after each slip.
MISTAKES = {
    "The first tree went in at full strength. Scale it by `rate`.": [[-10, 10], [0, 0]],
    "Both trees saw the same residuals. Update them in each round.": [[-10, 10], [-10, 10]],
    "Both items are the same tree. Make a new one in each round.": [[-5, 5], [-5, 5]],
    "The first tree was fitted to `y` itself. Subtract the start.": [[10, 30], [5, 15]],
}


def boost(fit_boost, X, *args):
    """The start, and each tree's predictions for the training rows, where tied splits agree."""
    got = call(fit_boost, X, *args)
    try:
        start, trees = got
        return start, [tree.predict(X) for tree in trees]
    except (TypeError, ValueError, AttributeError):
        raise AssertionError(
            "Return a pair: the starting prediction, and a list of the fitted trees."
        ) from None


def refuse_the_library(fit_boost, *args):
    used = library_calls(fit_boost, *args)
    assert not any("GradientBoosting" in routine for routine in used), (
        "Write the loop yourself, without scikit-learn's gradient boosting."
    )


@test_case(name="the worked example", points=0)
def test_example(fit_boost):
    args = pd.DataFrame({"x": [1.0, 2.0]}), pd.Series([10.0, 30.0]), 2, 0.5, 1
    start, got = boost(fit_boost, *args)
    expect(start, 20, f"The starting prediction is {start!r}; expected the single number 20.")
    expect(
        got,
        [[-10, 10], [-5, 5]],
        f"The trees predict {got!r}; expected [-10, 10], [-5, 5].",
        mistakes=MISTAKES,
    )
    refuse_the_library(fit_boost, *args)


def unseen(rows):
    rng = np.random.default_rng(rows)
    X = pd.DataFrame(rng.uniform(0, 10, (rows, 3)), rng.permutation(rows), ["a", "b", "c"])
    return X, X["a"] * X["b"] + rng.exponential(15, rows)


@once
def expected(rows, n_rounds, rate, depth):
    X, y = unseen(rows)
    return boost(reference.fit_boost, X, y, n_rounds, rate, depth)


@test_case(name="each tree fits what is left", hidden=True)
def test_unseen(fit_boost):
    for rows, n_rounds, rate, depth in [(60, 6, 0.3, 2), (45, 3, 0.8, 3), (30, 1, 0.1, 1)]:
        start, got = boost(fit_boost, *unseen(rows), n_rounds, rate, depth)
        mean, want = expected(rows, n_rounds, rate, depth)
        assert close(start, mean), "The starting prediction must be the mean of `y`, as one number."
        assert len(got) == n_rounds, "Return one tree for each of the `n_rounds` rounds."
        expect(
            got,
            want,
            "`fit_boost` grew other trees on new data. Fit each, at the given `depth`, to `y` "
            "minus the prediction of the whole model so far.",
        )


@test_case(name="from scratch", hidden=True)
def test_from_scratch(fit_boost):
    refuse_the_library(fit_boost, *unseen(20), 2, 0.5, 1)
