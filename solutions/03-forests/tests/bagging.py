import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import library_calls
from treecheck.solution import once, reference

OK_FORMAT = False
name = "bagging"
points = 4

ONE_TREE = "Every item is the same tree. Make a new one for each sample."
SMALL_X = pd.DataFrame({"x": [1.0, 2.0, 3.0]})


def fitted(X, y, **settings):
    from sklearn.tree import DecisionTreeRegressor

    return DecisionTreeRegressor(random_state=42, **settings).fit(X, y)


def each_prediction(trees, X):
    try:
        return [tree.predict(X) for tree in trees]
    except (TypeError, AttributeError):
        raise AssertionError("`fit_bag` must return a list of fitted trees.") from None


@test_case(name="fit_bag on the worked example", points=0)
def test_fit_example(fit_bag):
    samples = [np.array([0, 0, 1]), np.array([1, 2, 2])]
    got = each_prediction(call(fit_bag, SMALL_X, pd.Series([10.0, 20.0, 60.0]), samples), SMALL_X)
    expect(
        got,
        [[10, 20, 20], [20, 20, 60]],
        f"The trees predict {got!r}; expected [10, 20, 20] and [20, 20, 60].",
        mistakes={ONE_TREE: [[20, 20, 60]] * 2},
    )


@test_case(name="predict_bag on the worked example", points=0)
def test_predict_example(predict_bag):
    trees = [fitted(SMALL_X, [10, 20, 20]), fitted(SMALL_X, [20, 20, 60])]
    got = call(predict_bag, trees, SMALL_X)
    expect(got, [15, 20, 40], f"`predict_bag` returned {got!r}; expected [15, 20, 40].")


def unseen():
    rng = np.random.default_rng(31)
    X = pd.DataFrame(rng.uniform(0, 10, (70, 3)), rng.permutation(70), ["a", "b", "c"])
    # Whole numbers add up exactly, so neither row order nor weights can tip a tied split.
    y = (X["a"] * X["b"] + rng.normal(0, 9, 70)).round()
    new = pd.DataFrame(rng.uniform(0, 10, (60, 3)), columns=X.columns)
    return X, y, list(rng.integers(70, size=(3, 70))), new


@once
def fit_results():
    X, y, samples, new = unseen()

    def bag(samples):
        return each_prediction(reference.fit_bag(X, y, samples), new)

    return bag(samples), {
        "The samples hold positions, not index labels. Pick the rows with `.iloc`.": (
            bag([X.index.get_indexer(rows) for rows in samples])
        ),
        "A row drawn twice must count twice. Keep the repeats.": (
            bag([np.unique(rows) for rows in samples])
        ),
        ONE_TREE: bag([samples[-1]] * 3),
    }


@once
def trees_and_mean():
    X, y, _, new = unseen()
    trees = [fitted(X, y, max_depth=depth) for depth in (1, 2, 3, 5, 8)]
    return trees, reference.predict_bag(trees, new), each_prediction(trees, new)


@test_case(name="one tree per sample", hidden=True)
def test_fit(fit_bag):
    X, y, samples, new = unseen()
    want, mistakes = fit_results()
    expect(
        each_prediction(call(fit_bag, X, y, samples), new),
        want,
        "`fit_bag` grew other trees on new data. Fit each to its own rows of both `X` and `y`, by "
        "position, with `random_state=42` and no limit on depth.",
        mistakes=mistakes,
    )
    used = library_calls(fit_bag, X, y, samples[:1])
    assert not any("Forest" in routine or "Bagging" in routine for routine in used), (
        "Fit the trees yourself, without `sklearn.ensemble`."
    )


@test_case(name="the mean of the trees", hidden=True)
def test_predict(predict_bag):
    new = unseen()[-1]
    trees, want, each = trees_and_mean()
    expect(
        call(predict_bag, trees, new),
        want,
        "`predict_bag` went wrong on other trees. It should give one number per row of `X`.",
        mistakes={
            "Take the mean of the trees' predictions, not the median.": np.median(each, axis=0),
            "That is one number per tree. Average along the other axis.": np.mean(each, axis=1),
        },
    )
    expect(
        call(predict_bag, trees[:1], new), each[0], "A bag of one tree should predict as it does."
    )
