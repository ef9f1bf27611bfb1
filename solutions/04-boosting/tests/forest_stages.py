import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "forest_stages"
points = 2
all_or_nothing = True

ALONE = "Those are the errors of the single trees. Score the mean of the first k."
MEAN_ERROR = "That averages the trees' errors. Average their predictions, then take the error."
NO_ROOT = "That is the mean squared error. Take its square root."


def fitted(X, y, trees):
    from sklearn.ensemble import RandomForestRegressor

    return RandomForestRegressor(trees, random_state=42).fit(X, y)


@test_case(name="the worked example", points=0)
def test_example(forest_staged_rmse):
    X, y = pd.DataFrame({"x": [1.0]}), pd.Series([10.0])
    forest = fitted(X, y, 3)
    for tree, prediction in zip(forest.estimators_, [16, 8, 6], strict=True):
        tree.fit(X.to_numpy(), [prediction])
    got = call(forest_staged_rmse, forest, X, y)
    expect(
        got,
        [6, 2, 0],
        f"`forest_staged_rmse` returned {got!r}; expected [6, 2, 0].",
        mistakes={ALONE: [6, 2, 4], MEAN_ERROR: [6, 4, 4], NO_ROOT: [36, 4, 0]},
    )


@once
def unseen():
    rng = np.random.default_rng(5)
    X = pd.DataFrame(rng.uniform(0, 10, (70, 3)), rng.permutation(70), ["a", "b", "c"])
    y = X["a"] * X["b"] + rng.normal(0, 10, 70)
    forest = fitted(X.iloc[:45], y.iloc[:45], 8)
    X, y = X.iloc[45:], y.iloc[45:]
    want = np.array(reference.forest_staged_rmse(forest, X, y))
    misses = np.array([tree.predict(X.to_numpy()) - y for tree in forest.estimators_])
    alone, counts = np.sqrt(np.mean(misses**2, axis=1)), np.arange(1, 9)
    mistakes = {
        ALONE: alone,
        MEAN_ERROR: alone.cumsum() / counts,
        NO_ROOT: want**2,
        "That is the mean absolute error. Square, average, then take the root.": (
            np.abs(misses.cumsum(axis=0)).mean(axis=1) / counts
        ),
    }
    return (forest, X, y), want, mistakes


@test_case(name="a forest on rows that it has not seen", hidden=True)
def test_unseen(forest_staged_rmse):
    args, want, mistakes = unseen()
    expect(
        call(forest_staged_rmse, *args),
        want,
        "`forest_staged_rmse` went wrong on another forest. At step k, divide the total of the "
        "first k trees' predictions by k, and fit nothing.",
        mistakes=mistakes,
    )
