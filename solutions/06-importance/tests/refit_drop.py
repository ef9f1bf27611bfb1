import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsRegressor
from treecheck.compare import call, close, expect
from treecheck.probes import inspect
from treecheck.solution import reference

OK_FORMAT = False
name = "refit_drop"
points = 2
all_or_nothing = True


def example(columns):
    """The target is 2a + b, and `twin` is a copy of `a`."""
    X = pd.DataFrame({"a": [0.0, 0, 1, 1], "b": [0.0, 1, 0, 1], "twin": [0.0, 0, 1, 1]})
    y = 2 * X["a"] + X["b"]
    return LinearRegression(), X, y, X.copy(), y.copy(), columns


@test_case(name="a column with a twin is not missed", points=0)
def test_one_twin(refit_drop):
    got = call(refit_drop, *example(["a"]))
    expect(
        got,
        0,
        f"Losing one of two equal columns should cost 0, but you returned {got!r}. Fit the model "
        "again without the column, and return the difference between the two scores.",
    )


@test_case(name="both twins are missed", points=0)
def test_both_twins(refit_drop):
    got = call(refit_drop, *example(["a", "twin"]))
    expect(
        got,
        0.8,
        f"R² falls from 1 to 0.2 without both twins, so expected 0.8, but you returned {got!r}.",
        mistakes={
            "The sign is reversed. Take the reduced score from the full one.": -0.8,
            "Nothing was lost. Remove all of `columns` at once.": 0,
        },
    )


def tables_afterwards(function, model, X_train, y_train, X_test, y_test, columns):
    function(model, X_train, y_train, X_test, y_test, columns)
    return [X_train, X_test]


@test_case(name="the tables are left unchanged", points=0)
def test_unchanged(refit_drop):
    call(refit_drop, *example(["a"]))
    after = inspect(refit_drop, tables_afterwards, *example(["a"]))
    assert close(after, [example([])[1]] * 2), (
        "`refit_drop` changed a table that it was given. Do not drop the columns in place."
    )


@test_case(name="other models, scored on new rows", hidden=True)
def test_unseen(refit_drop):
    rng = np.random.default_rng(610)
    X = pd.DataFrame(rng.normal(size=(70, 4)), columns=["u", "noise", "w", "k"])
    X["noise"] *= 5
    y = 3 * X["u"] - X["w"] + X["k"] + rng.normal(size=70)
    train, test = (X[:45], y[:45]), (X[45:], y[45:])
    for model, columns in ((LinearRegression(), ["k", "u"]), (KNeighborsRegressor(3), ["noise"])):
        want = reference.refit_drop(model, *train, *test, columns)
        expect(
            call(refit_drop, model, *train, *test, columns),
            want,
            "`refit_drop` went wrong on other data. Does it fit the `model` that it is given to "
            "the training rows both times, and score both fits on the test rows?",
            mistakes={
                "These scores come from the training rows. Score both fits on the test rows.": (
                    reference.refit_drop(model, *train, *train, columns)
                ),
                "A model can do better without a column. Keep the sign of the result.": abs(want),
            },
        )
