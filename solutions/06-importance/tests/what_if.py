import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeRegressor
from treecheck.compare import call, close, expect
from treecheck.probes import inspect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "what_if"
points = 2
all_or_nothing = True


def example():
    """The model predicts 20 - 3a + 5b, and we add 2 to `a`."""
    X = pd.DataFrame({"a": [0.0, 1, 2, 1], "b": [0.0, 1, 0, 1]})
    return LinearRegression().fit(X, 20 - 3 * X["a"] + 5 * X["b"]), X, "a", 2


@test_case(name="a straight line", points=0)
def test_example(what_if):
    got = call(what_if, *example())
    expect(
        got,
        -6,
        f"Adding 2 to a column with a slope of -3 should give -6, but you returned {got!r}.",
        mistakes={
            "The sign is lost or reversed. Return the new mean minus the old.": 6,
            "Add `change` to the column's own values; do not set it to `change`, or add 1.": -3,
            "Nothing moved. `changed = X` is the same table under a new name: use `X.copy()`.": 0,
            "The other columns moved too. Change only `column`.": 4,
        },
    )


def table_afterwards(function, model, X, column, change):
    function(model, X, column, change)
    return X


@test_case(name="X is left unchanged", points=0)
def test_unchanged(what_if):
    call(what_if, *example())
    assert close(inspect(what_if, table_afterwards, *example()), example()[1]), (
        "`what_if` changed the table that it was given. Change a copy."
    )


@once
def unseen(column, change):
    rng = np.random.default_rng(611)
    X = pd.DataFrame(rng.uniform(0, 6, (100, 3)), columns=list("uvw"), index=rng.permutation(100))
    y = X["v"] ** 2 - X["u"] * X["w"] + rng.normal(size=100)
    model = DecisionTreeRegressor(max_depth=5, random_state=42).fit(X.iloc[:70], y.iloc[:70])
    trial = model, X.iloc[70:], column, change
    return trial, reference.what_if(*trial)


@test_case(name="a tree, and other changes", hidden=True)
def test_unseen(what_if):
    for column, change in (("v", 1.5), ("w", -2)):
        trial, want = unseen(column, change)
        expect(
            call(what_if, *trial),
            want,
            "`what_if` went wrong on a tree. Predict every row before and after the change, and "
            "then take means: the prediction for an average row is not the average prediction.",
        )
