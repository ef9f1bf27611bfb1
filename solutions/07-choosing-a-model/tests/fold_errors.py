import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeRegressor
from treecheck.compare import call, expect
from treecheck.probes import library_calls
from treecheck.solution import reference

OK_FORMAT = False
name = "fold_errors"
points = 3
all_or_nothing = True

SHORTCUTS = {"cross_val_score", "cross_validate", "cross_val_predict", "_fit_and_score"}


def example():
    folds = [(np.array([2, 3]), np.array([0, 1])), (np.array([0, 1]), np.array([2, 3]))]
    return DummyRegressor(), pd.DataFrame({"x": [0.0, 1, 2, 3]}), pd.Series([1.0, 3, 3, 9]), folds


@test_case(name="the worked example", points=0)
def test_example(fold_errors):
    got = call(fold_errors, *example())
    expect(
        got,
        [17**0.5, 5],
        f"The worked example returned {got!r}; expected two RMSEs, about [4.123, 5].",
        mistakes={
            "These are mean squared errors. Take the square root of each.": [17, 25],
            "These are errors on the training rows. Score each fit on its validation rows.": [3, 1],
            "The model has seen the validation rows. Fit it afresh in each fold, to that fold's "
            "training rows only.": [5**0.5, 13**0.5],
            "Return one RMSE for each fold, not their mean.": (17**0.5 + 5) / 2,
        },
    )


@test_case(name="the loop is your own", points=0)
def test_by_hand(fold_errors):
    assert not SHORTCUTS & library_calls(fold_errors, *example()), (
        "`fold_errors` calls scikit-learn's cross-validation. Write the loop yourself."
    )


@test_case(name="shuffled rows and other models", hidden=True)
def test_unseen(fold_errors):
    rng = np.random.default_rng(705)
    X = pd.DataFrame(rng.normal(size=(47, 3)), columns=list("abc"), index=rng.permutation(47))
    y = 3 * X["a"] - X["b"] ** 2 + rng.normal(size=47)
    blocks = np.array_split(rng.permutation(47), 4)
    folds = [(np.setdiff1d(np.arange(47), block), block) for block in blocks]
    for model in (LinearRegression(), DecisionTreeRegressor(max_depth=2, random_state=42)):
        expect(
            call(fold_errors, model, X, y, folds),
            reference.fold_errors(model, X, y, folds),
            "`fold_errors` went wrong on a table whose index is shuffled. Does it use the `model` "
            "and `folds` that it is given, and select from both `X` and `y` with `.iloc`?",
            mistakes={
                "The folds hold positions, but you selected rows by label. Use `.iloc`.": (
                    reference.fold_errors(model, X.sort_index(), y.sort_index(), folds)
                )
            },
        )
