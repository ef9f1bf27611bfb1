import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "shift_bias"
points = 3
all_or_nothing = True


def tree(depth):
    from sklearn.tree import DecisionTreeRegressor

    return DecisionTreeRegressor(max_depth=depth, random_state=42)


@once
def trials():
    """Arguments, the right bias, and the bias that each known mistake gives."""
    from sklearn.linear_model import LinearRegression

    rng = np.random.default_rng(11)
    X = pd.DataFrame(
        {"bathrooms": rng.integers(2, 8, 120) / 2, "accommodates": rng.integers(1, 11, 120)},
        index=rng.permutation(500)[:120],
    )
    y = 90 * np.sqrt(X["accommodates"]) + 25 * X["bathrooms"] + rng.normal(0, 30, 120)
    found = []
    for model, column, limit in [
        (tree(3), "bathrooms", 2.5),
        (LinearRegression(), "accommodates", 5),
    ]:
        arguments = (model, X, y, column, limit)
        found.append((arguments, reference.shift_bias(*arguments)))
    return [(arguments, want, mistakes(*arguments)) for arguments, want in found]


def mistakes(model, X, y, column, limit):
    from sklearn.base import clone

    seen = X[column] <= limit
    errors = clone(model).fit(X[seen], y[seen]).predict(X[~seen]) - y[~seen]
    narrow = clone(model).fit(X.loc[seen, [column]], y[seen]).predict(X.loc[~seen, [column]])
    return {
        "That is the median error. Take the mean.": errors.median(),
        "Quotes that are too high should cancel those that are too low. Keep each error's sign.": (
            -errors.abs().mean()
        ),
        "The model saw only `column`. That column picks the rows; fit on all the columns.": (
            (narrow - y[~seen]).mean()
        ),
    }


@test_case(name="the worked example", points=0)
def test_example(shift_bias):
    X = pd.DataFrame({"accommodates": [1, 2, 3, 4]})
    got = call(shift_bias, tree(2), X, pd.Series([100.0, 150, 200, 250]), "accommodates", 2)
    expect(
        got,
        -75,
        f"For the example, `shift_bias` returned {got!r}; expected -75.",
        mistakes={
            "The sign is wrong. Take predicted minus actual, with no absolute value.": 75,
            "The model saw the hidden homes. Fit it only on the rows up to `limit`.": 0,
            "A row equal to `limit` belongs with the training rows.": -100,
        },
    )


@test_case(name="other models, columns and limits", hidden=True)
def test_unseen(shift_bias):
    for arguments, want, known in trials():
        expect(
            call(shift_bias, *arguments),
            want,
            "The bias is wrong on other data. Use the `model`, `column` and `limit` passed "
            "in, and do not count on the rows being sorted or numbered 0, 1, 2.",
            mistakes=known,
        )
