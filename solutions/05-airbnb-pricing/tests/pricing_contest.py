import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "pricing_contest"
points = 3
all_or_nothing = True

SCORES = ["train_r2", "test_r2", "test_mae"]


def table(compare_pricers, *arguments):
    got = call(compare_pricers, *arguments)
    assert isinstance(got, pd.DataFrame), "`compare_pricers` should return a DataFrame."
    assert sorted(map(str, got.index)) == ["forest", "linear", "tree"], (
        'The index should be "linear", "tree" and "forest". If those are your columns, transpose.'
    )
    assert set(SCORES) <= set(got.columns), "The columns are `train_r2`, `test_r2` and `test_mae`."
    return got[SCORES].astype(float)


def flats(seed, count):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame({"bedrooms": rng.integers(0, 5, count), "latitude": rng.random(count)})
    X["borough_Manhattan"] = 1.0 * rng.integers(0, 2, count)
    price = (70 + 30 * X["bedrooms"]) * (1 + X["borough_Manhattan"] * (X["latitude"] < 0.6))
    return X, price + rng.normal(0, 25, count)


@test_case(name="the worked example", points=0)
def test_example(compare_pricers):
    X = pd.DataFrame({"bedrooms": [0, 1, 2, 3] * 5})
    y = 80.0 + 30 * X["bedrooms"]
    got = table(compare_pricers, X[:16], y[:16], X[16:], y[16:], 1).loc["linear"]
    expect(got, [1, 1, 0], f"The linear row is {got.tolist()}; expected [1, 1, 0].", tol=1e-6)


@test_case(name="three models on other listings", hidden=True)
def test_unseen(compare_pricers):
    arguments = (*flats(1, 150), *flats(2, 70), 4)
    got, want = table(compare_pricers, *arguments), reference.compare_pricers(*arguments)
    expect(
        got.loc["linear", ["train_r2", "test_r2"]],
        want.loc["linear", ["train_r2", "test_r2"]],
        "The linear model's R² is off. Fit on the training rows only, do not round, and mind the "
        "order in `r2_score(actual, predicted)`.",
    )
    expect(
        got.loc["linear", "test_mae"],
        want.loc["linear", "test_mae"],
        "`test_mae` is off. It is the mean of the absolute errors on the test rows: no squares.",
    )
    expect(
        got.loc["tree"],
        want.loc["tree"],
        "The tree's scores are off. Give it the `depth` that is passed in, and `random_state=42`.",
    )
    expect(
        got.loc["forest"],
        want.loc["forest"],
        "The forest's scores are off. Check its trees, its rows per leaf and its `random_state`; "
        "it has no depth limit.",
    )
