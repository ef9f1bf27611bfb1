import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.linear_model import Lasso, LinearRegression
from sklearn.neighbors import KNeighborsRegressor
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "unit_change"
points = 2
all_or_nothing = True


def doubled(table):
    return table * 2


def example(model):
    X = pd.DataFrame({"x": [-1.0, 1.0]})
    return model, X, pd.Series([-4.0, 4.0]), pd.DataFrame({"x": [1.0, -3.0]}), doubled


@test_case(name="least squares is unmoved", points=0)
def test_least_squares(largest_change):
    got = call(largest_change, *example(LinearRegression()))
    expect(
        got,
        0,
        f"Doubling a column should leave least squares unmoved, but you returned {got!r}. Refit "
        "the model to the converted `X`, and convert `X_new` as well.",
    )


@test_case(name="the lasso is moved", points=0)
def test_lasso(largest_change):
    got = call(largest_change, *example(Lasso(alpha=2)))
    expect(
        got,
        3,
        f"The lasso predicts [2, -6] before and [3, -9] after; expected 3, but got {got!r}.",
        mistakes={
            "That is the average change. Return the largest.": 2,
            "A fall counts as much as a rise. Take absolute values before the largest.": 1,
        },
    )


def in_other_units(table):
    return table.assign(a=table["a"] / 50, c=table["c"] * 3 + 1)


def trial(model, sign):
    rng = np.random.default_rng(709)
    X = pd.DataFrame(rng.uniform(0, 10, (55, 3)), columns=list("abc"))
    y = sign * (4 * X["a"] - X["b"] + rng.normal(size=55))
    return model, X[:40], y[:40], X[40:], in_other_units


@once
def expected(model, sign):
    return reference.largest_change(*trial(model, sign))


@test_case(name="other models and conversions", hidden=True)
def test_unseen(largest_change):
    # Negating the target turns the largest rise into the largest fall.
    for model, sign in ((Lasso(alpha=0.5), 1), (Lasso(alpha=0.5), -1), (KNeighborsRegressor(3), 1)):
        expect(
            call(largest_change, *trial(model, sign)),
            expected(model, sign),
            "`largest_change` went wrong on other inputs. Does it use the `model` and `convert` "
            "that it is given, and count a fall as much as a rise?",
        )
