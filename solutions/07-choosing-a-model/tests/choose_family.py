import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeRegressor
from treecheck.compare import close, expect
from treecheck.probes import call_apart
from treecheck.solution import once, reference

OK_FORMAT = False
name = "choose_family"
points = 3
all_or_nothing = True


def library_fold_errors(model, X, y, folds):
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_root_mean_squared_error")


def outcome(choose_family, contest, want):
    """The student's result. A fault in their `fold_errors` is not held against them here."""
    standins = {"fold_errors": library_fold_errors}
    return call_apart(choose_family, standins, lambda got: close(got, want), *contest)


def folds_of(positions, k):
    return [(np.setdiff1d(positions, block), block) for block in np.array_split(positions, k)]


@test_case(name="a line against a constant", points=0)
def test_example(choose_family):
    X = pd.DataFrame({"x": np.arange(8.0)})
    y = pd.Series([0.0, 2, 4, 6, 8, 10, 15, 17])
    models = {"constant": DummyRegressor(), "line": LinearRegression()}
    contest = models, X[:6], y[:6], X[6:], y[6:], folds_of(np.arange(6), 3)
    got = outcome(choose_family, contest, ("line", 3))
    expect(
        got,
        ("line", 3),
        f"The line fits every fold exactly and misses each test row by 3, so expected "
        f"('line', 3), but you returned {got!r}.",
        mistakes={
            "That is the winner's score on the training set. Report its test RMSE.": ("line", 0),
            "That is a mean squared error. Take its square root.": ("line", 9),
            "You chose the worst model. scikit-learn's scores are negated errors, so check the "
            "sign.": ("constant", 122**0.5),
        },
    )


def contest_of(shuffled):
    """The tree wins on shuffled folds. On consecutive ones it must extrapolate, and the line wins.

    The test rows follow the loser's pattern, so that choosing by them gives another name.
    """
    rng = np.random.default_rng(711)
    x = np.concatenate([np.linspace(0, 12, 90), rng.uniform(0, 12, 20)])
    wave = 3 * np.sin(3 * x)
    wave[90:] *= not shuffled
    X, y = pd.DataFrame({"x": x}), pd.Series(2 * x + wave + rng.normal(0, 0.2, 110))
    X.index = y.index = rng.permutation(110)
    models = {
        "first": DummyRegressor(),
        "second": DecisionTreeRegressor(random_state=42),
        "third": LinearRegression(),
        "fourth": DecisionTreeRegressor(max_depth=1, random_state=42),
    }
    folds = folds_of(rng.permutation(90) if shuffled else np.arange(90), 3)
    return models, X.iloc[:90], y.iloc[:90], X.iloc[90:], y.iloc[90:], folds


@once
def expected(shuffled):
    return reference.choose_family(*contest_of(shuffled))


@test_case(name="the folds choose, and the test set reports", hidden=True)
def test_unseen(choose_family):
    for shuffled in (False, True):
        want = expected(shuffled)
        got = outcome(choose_family, contest_of(shuffled), want)
        assert close(list(got)[0], want[0]), (
            "`choose_family` picked the wrong model. Choose by the mean RMSE over the `folds` that "
            "you are given, never by the error on the training set or the test set."
        )
        expect(
            got,
            want,
            "The winner is right, but its test RMSE is not. Refit it to the whole training set, "
            "and to nothing else, before you predict the test rows.",
        )


@test_case(name="every fold has a say", hidden=True)
def test_every_fold(choose_family):
    # The mean RMSE favours 10. The first, last, best or worst fold alone favours another guess,
    # and so does the mean squared error.
    X, y = pd.DataFrame({"x": np.arange(9.0)}), pd.Series([50.0, 0, 10.5, 11, 2, 12, 1, 7, 8])
    guesses = (50, 1, 25, 10, 12.5)
    models = {f"always {c}": DummyRegressor(strategy="constant", constant=c) for c in guesses}
    contest = models, X[:7], y[:7], X[7:], y[7:], folds_of(np.arange(7), 7)
    want = reference.choose_family(*contest)
    expect(
        outcome(choose_family, contest, want),
        want,
        "`choose_family` picked the wrong model when the folds disagreed. Work out the RMSE in "
        "each fold, then compare the models by the mean of those.",
    )
