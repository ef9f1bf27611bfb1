import math

from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import call_with_standins
from treecheck.solution import reference

OK_FORMAT = False
name = "variance_floor"
points = 2

SQUARED = "`variance` is already σ². Do not square it again."
TOO_FEW = "That is one tree too few to reach the target. Round up."


def fewest(trees_needed, *args):
    """Ask `trees_needed`, lending it a `forest_variance` so that a slip there costs only once."""

    def printed(variance, rho, n_trees):
        return variance * (rho + (1 - rho) / n_trees)

    return call_with_standins(trees_needed, {"forest_variance": printed}, *args)


@test_case(name="forest_variance on the worked example", points=0)
def test_variance_example(forest_variance):
    got = call(forest_variance, 64, 0.25, 4)
    expect(
        got,
        28,
        f"`forest_variance(64, 0.25, 4)` returned {got!r}; expected 28.",
        {SQUARED: 28 * 64},
    )


@test_case(name="trees_needed on the worked example", points=0)
def test_needed_example(trees_needed):
    got = call(trees_needed, 64, 0.25, 21)
    expect(got, 10, f"`trees_needed(64, 0.25, 21)` returned {got!r}; expected 10.", {TOO_FEW: 9})


@test_case(name="the variance of a forest", hidden=True)
def test_variance(forest_variance):
    for variance, rho, n_trees in [(150.5, 0.3, 25), (9, 0, 7), (2.5, 0.8, 1), (40, 0.05, 500)]:
        expect(
            call(forest_variance, variance, rho, n_trees),
            reference.forest_variance(variance, rho, n_trees),
            "`forest_variance` went wrong on other values. Only the second term is divided by B.",
            mistakes={
                SQUARED: reference.forest_variance(variance**2, rho, n_trees),
                "That holds only for uncorrelated trees. Add the floor.": variance / n_trees,
            },
        )


@test_case(name="the trees needed", hidden=True)
def test_needed(trees_needed):
    # The last is met exactly, in numbers that floating point holds without rounding.
    for args in [(150, 0.3, 49.1), (90, 0, 7), (40, 0.2, 8.07), (12, 0.4, 50), (32, 0.5, 18)]:
        want = reference.trees_needed(*args)
        got = fewest(trees_needed, *args)

        expect(
            got,
            want,
            "`trees_needed` went wrong on other values. Return the smallest whole number of trees "
            "that meets the target; meeting it exactly is enough.",
            mistakes={TOO_FEW: want - 1},
        )
    for args in [(100, 0.4, 25), (32, 0.5, 16)]:
        expect(
            fewest(trees_needed, *args),
            math.inf,
            "A target at or below the floor is never met. Return `math.inf` for it.",
        )
