import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "tuned_price_tree"
points = 3
all_or_nothing = True


def folds(count):
    from sklearn.model_selection import KFold

    return KFold(count, shuffle=True, random_state=3)


def quotes(tune_price_tree, X, y, depths, cv, X_new):
    tree = call(tune_price_tree, X, y, depths, cv)
    assert hasattr(tree, "predict"), "Return the fitted tree itself, not its depth or its score."
    assert hasattr(tree, "n_features_in_"), (
        "The tree is not fitted. Cross-validation fits copies: call `fit` on the one you return."
    )
    return tree.predict(X_new)


def flats(seed, count):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.uniform(0, 1, (count, 3)), columns=["latitude", "longitude", "size"])
    corner = (X["latitude"] > 0.5) & (X["longitude"] < 0.6)
    return X, 90 + 110 * corner + 120 * X["size"] + rng.normal(0, 35, count)


@once
def trial(copies, depths):
    """Arguments, new rows, the right quotes for them, and the quotes of each depth's tree."""
    from sklearn.tree import DecisionTreeRegressor

    X, y = flats(1, 240 // copies)
    rows = np.repeat(X.index, copies)
    X, y, X_new = (
        X.loc[rows].reset_index(drop=True),
        y[rows].reset_index(drop=True),
        flats(2, 60)[0],
    )
    trees = [DecisionTreeRegressor(max_depth=depth, random_state=42) for depth in depths]
    want = reference.tune_price_tree(X, y, depths, folds(4)).predict(X_new)
    return (X, y, depths, folds(4), X_new), want, [tree.fit(X, y).predict(X_new) for tree in trees]


def check(tune_price_tree, copies, depths, wrong_depth):
    arguments, want, candidates = trial(copies, depths)
    got = quotes(tune_price_tree, *arguments)
    assert any(close(got, candidate) for candidate in candidates), (
        "The tree is not one of the candidates fitted on all the rows. Does its depth come from "
        "`depths`, is `random_state` 42, and is it refitted on the whole of `X` and `y`?"
    )
    expect(got, want, wrong_depth)


@test_case(name="four price levels need depth 2", points=0)
def test_example(tune_price_tree):
    X = pd.DataFrame({"bedrooms": [1, 2, 3, 4] * 10})
    got = quotes(tune_price_tree, X, 50.0 * X["bedrooms"], [1, 2], folds(2), X.head(4))
    expect(
        got,
        [50, 100, 150, 200],
        f"With prices of 50 a bedroom and depths [1, 2], the tree predicts {list(map(float, got))} "
        "for 1 to 4 bedrooms. Depth 2 fits these exactly, and a higher R² is better.",
    )


@test_case(name="noisy prices", hidden=True)
def test_noisy(tune_price_tree):
    check(
        tune_price_tree,
        1,
        [1, 12, 3, 2, 7],
        "The wrong depth won on noisy prices. Take the highest mean R² over the held-out folds: "
        "on its own training rows the deepest tree always looks best.",
    )


@test_case(name="folds that change the winner", hidden=True)
def test_folds(tune_price_tree):
    # Shuffled folds part each row from its copies, so memorising pays. Unshuffled ones do not.
    check(
        tune_price_tree,
        4,
        [2, 3, 9],
        "The wrong depth won where the choice of folds matters. Pass on the `cv` you are given.",
    )
