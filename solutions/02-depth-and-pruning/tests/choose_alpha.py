import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.model_selection import KFold
from treecheck.compare import call, close
from treecheck.solution import once

OK_FORMAT = False
name = "choose_alpha"
points = 4
all_or_nothing = True


def chosen(choose_alpha, X, y, cv):
    """An answer may be written for DataFrames or for arrays."""
    try:
        return call(choose_alpha, X, y, cv)
    except (KeyError, TypeError, IndexError, pd.errors.InvalidIndexError) as error:
        try:
            return call(choose_alpha, X.to_numpy(), y.to_numpy(), cv)
        except AttributeError:
            raise error from None


def among(alpha, alphas):
    return any(close(alpha, other) for other in alphas)


@test_case(name="the worked example", points=0)
def test_example(choose_alpha):
    got = chosen(
        choose_alpha, pd.DataFrame({"x": [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24]), KFold(2)
    )
    tried = f"On the toy table `choose_alpha` returned {got!r}; expected 0 or 2."
    assert not close(got, 100), f"{tried} That alpha has the highest error: check the score's sign."
    assert among(got, [0, 2]), f"{tried} Return the alpha itself, as one number."


# Each table's folds are of equal size, and its path has no negative alpha and a winner that is
# neither first nor last, so every fair reading of the task agrees. The seeds were searched for:
# on SHORT every mistake in `near_misses` picks another alpha, whatever the trees' seed, and on
# LONG the one winner is skipped by every usual way of thinning out the path.
SHORT = {"seed": 798, "rows": 30, "columns": 2, "wiggle": 0.5, "noise": 9, "folds": 3}
LONG = {"seed": 675, "rows": 136, "columns": 1, "wiggle": 3, "noise": 2.5, "folds": 2}


def table(seed, rows, columns, wiggle, noise, folds):
    rng = np.random.default_rng(seed)
    X = rng.uniform(0, 10, (rows, columns)).round(3)
    y = 50 + 20 * np.sin(wiggle * X[:, 0]) + 3 * X[:, -1] + rng.normal(0, noise, rows)
    index = rng.permutation(2 * rows)[:rows]
    frame = pd.DataFrame(X, index, ["load", "queue"][:columns])
    return frame, pd.Series(y, index), KFold(folds, shuffle=True, random_state=7)


def path_and_residuals(X, y, cv):
    """The path, and for each fold the held-out targets and one row of residuals for each alpha."""
    from sklearn.tree import DecisionTreeRegressor

    X, y = X.to_numpy(), y.to_numpy()
    path = DecisionTreeRegressor(random_state=42).cost_complexity_pruning_path(X, y).ccp_alphas
    trees = [DecisionTreeRegressor(ccp_alpha=alpha, random_state=42) for alpha in path]
    return path, [
        (y[held], np.array([y[held] - t.fit(X[train], y[train]).predict(X[held]) for t in trees]))
        for train, held in cv.split(X)
    ]


def mse(targets, residuals):
    return np.mean(residuals**2, axis=1)


def winners(path, folds, loss=mse):
    means = np.mean([loss(*fold) for fold in folds], axis=0)
    return path[means <= means.min() * (1 + 1e-9)].tolist()


@once
def key(recipe):
    path, folds = path_and_residuals(*table(**recipe))
    return path.tolist(), winners(path, folds)


@once
def near_misses(recipe):
    X, y, cv = table(**recipe)
    path, folds = path_and_residuals(X, y, cv)
    own_folds = [KFold(k) for k in (5, cv.n_splits)]
    own_folds += [KFold(k, shuffle=True, random_state=42) for k in (5, cv.n_splits)]
    return {
        "That is the alpha with the lowest training error. Score each tree on held-out rows.": [0],
        "That alpha has the best mean RMSE, which weighs the folds differently. Average the "
        "squared error itself.": winners(path, folds, lambda t, r: mse(t, r) ** 0.5),
        "That alpha has the best mean R², scikit-learn's default score. Ask for "
        "`neg_mean_squared_error`.": winners(path, folds, lambda t, r: mse(t, r) / t.var()),
        "That alpha wins on other folds than the ones given. Use the splitter `cv` as it is, and "
        "try every alpha on the path.": [
            alpha for other in own_folds for alpha in winners(*path_and_residuals(X, y, other))
        ],
    }


@test_case(name="unseen data and folds", hidden=True)
def test_short(choose_alpha):
    path, fair = key(SHORT)
    got = chosen(choose_alpha, *table(**SHORT))
    if among(got, fair):
        return
    assert among(got, path), (
        "That alpha is not on the pruning path of the data given. Take the candidates from "
        "`cost_complexity_pruning_path(X, y)`, and do not round the winner."
    )
    for advice, alphas in near_misses(SHORT).items():
        assert not among(got, alphas), advice
    raise AssertionError(
        "That alpha does not have the lowest mean squared error over the folds. Try every alpha on "
        "the path, and fit a new tree for each fold."
    )


@test_case(name="a long path", hidden=True)
def test_long(choose_alpha):
    assert among(chosen(choose_alpha, *table(**LONG)), key(LONG)[1]), (
        "`choose_alpha` missed the best alpha on a long path. Try every alpha on it, and compare "
        "their mean squared errors over the folds of `cv`."
    )
