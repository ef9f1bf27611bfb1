import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "negative_gradient"
points = 2
all_or_nothing = True

WRONG_SIGN = "That is the gradient itself, which points uphill. Return minus it."


@test_case(name="the worked examples", points=0)
def test_examples(negative_gradient):
    for y, F, loss, want in [
        ([90, 20], [30.0, 25.0], "squared", [60, -5]),
        ([90, 20], [30.0, 25.0], "absolute", [1, -1]),
        ([1, 0], [0.0, 0.0], "log", [0.5, -0.5]),
    ]:
        got = call(negative_gradient, np.array(y), np.array(F), loss)
        expect(
            got,
            want,
            f"The {loss} loss gave {got!r} for y={y} and F={F}; expected {want}.",
            {WRONG_SIGN: -np.array(want)},
        )


@test_case(name="the two regression losses", hidden=True)
def test_regression(negative_gradient):
    y, F = np.array([41.5, 12.0, 77.25, 30.0, 8.5]), np.array([41.25, 19.5, 20.0, 30.0, 8.75])
    squared = reference.negative_gradient(y, F, "squared")
    expect(
        call(negative_gradient, y, F, "squared"),
        squared,
        "The squared loss went wrong. Mind the ½ in front of it when you differentiate.",
        mistakes={WRONG_SIGN: -squared},
    )
    expect(
        call(negative_gradient, y, F, "absolute"),
        reference.negative_gradient(y, F, "absolute"),
        "The absolute loss went wrong. Try a very small residual, and a row where `y` equals `F`.",
    )


@test_case(name="the log loss", hidden=True)
def test_log(negative_gradient):
    y, F = np.array([1, 0, 0, 1, 1, 0]), np.array([2.5, 1.25, -3.0, -0.75, 9.0, 0.1])
    want = reference.negative_gradient(y, F, "log")
    expect(
        call(negative_gradient, y, F, "log"),
        want,
        "The log loss went wrong. `F` is a log-odds: turn it into a probability first.",
        mistakes={
            WRONG_SIGN: -want,
            "That uses the probability of class 0. Check the sign inside the exponential.": (
                reference.negative_gradient(y, -F, "log")
            ),
        },
    )
