import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "one_se_rule"
points = 3
all_or_nothing = True


@test_case(name="the worked example", points=0)
def test_example(one_se_alpha):
    got = call(one_se_alpha, np.arange(4.0), np.array([[14.0, 16], [9, 11], [10, 11], [12, 14]]))
    tried = f"On the worked example `one_se_alpha` returned {got!r}; expected 2."
    expect(
        got,
        2,
        tried,
        mistakes={f"{tried} That alpha has the lowest mean. Take the largest within the limit.": 1},
    )


@test_case(name="a bumpy curve", hidden=True)
def test_bumpy(one_se_alpha):
    # The means are spaced so that each way of getting the limit wrong picks its own alpha.
    alphas = np.geomspace(0.03, 70, 11)
    means = np.array([130, 108, 100, 105, 114, 109, 111, 112.5, 118, 122, 160])
    spreads = np.array([4, 4, 20, 4, 4, 4, 4, 4, 40, 4, 4])
    errors = means[:, None] + spreads[:, None] * np.array([-1, 1, 1, -1])
    expect(
        call(one_se_alpha, alphas, errors),
        reference.one_se_alpha(alphas, errors),
        "`one_se_alpha` went wrong on other errors. The limit is the lowest mean plus that row's "
        "standard deviation over the square root of the number of folds.",
        mistakes={
            "That is the smallest alpha within the limit. Larger alphas are simpler.": alphas[1],
            "The curve comes back under the limit after crossing it. Check every alpha.": alphas[3],
            "The limit is a little too low. Use `ddof=1`: NumPy's default is 0.": alphas[5],
            "Use the standard error of the best row only, for every alpha.": alphas[8],
            "That is one standard deviation. Divide it by the square root of k.": alphas[9],
        },
    )


@test_case(name="no larger alpha qualifies, and all of them do", hidden=True)
def test_ends(one_se_alpha):
    alphas = np.array([0.25, 1.5, 6.5])
    steep = np.array([[9.0, 10, 11], [19, 20, 21], [29, 30, 31]])
    flat = np.array([[10.0, 50, 30], [31, 32, 33], [40, 41, 42]])
    for errors in (steep, flat):
        expect(
            call(one_se_alpha, alphas, errors),
            reference.one_se_alpha(alphas, errors),
            "`one_se_alpha` went wrong at an end of the range. The answer may be the best alpha "
            "itself, or the very last one. Each row of `fold_errors` is one alpha.",
        )


@test_case(name="a mean exactly on the limit", hidden=True)
def test_limit(one_se_alpha):
    alphas, errors = np.array([0.5, 3.0]), np.array([[8.0, 8, 8, 8], [9, 11, 9, 11]])
    expect(
        call(one_se_alpha, alphas, errors),
        reference.one_se_alpha(alphas, errors),
        "`one_se_alpha` went wrong when the best row's folds all agree. A mean equal to the limit "
        "qualifies, so compare with `<=`.",
    )
