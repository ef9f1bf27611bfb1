import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "predict_tree"
points = 2
all_or_nothing = True


@test_case(name="the worked example", points=0)
def test_example(predict_tree):
    tree = {"feature": 1, "threshold": 2.5, "left": {"value": 1.5}, "right": {"value": 7.0}}
    got = call(predict_tree, tree, np.array([[5.0, 3], [7, 1]]))
    expect(got, [7, 1.5], f"On the example `predict_tree` returned {got!r}; expected [7.0, 1.5].")


@once
def unseen():
    """A lopsided tree with whole thresholds, and rows that often fall on them."""
    rng = np.random.default_rng(5)

    def branch(left_depth, right_depth):
        return {
            "feature": (left_depth + right_depth) % 3,
            "threshold": float(rng.integers(-1, 2)),
            "left": child(left_depth),
            "right": child(right_depth),
        }

    def child(depth):
        return branch(depth - 1, depth // 2) if depth > 1 else {"value": float(rng.normal(0, 30))}

    return branch(5, 4), rng.integers(-3, 4, (60, 3)).astype(float)


@test_case(name="a deep, lopsided tree", hidden=True)
def test_deep(predict_tree):
    tree, X = unseen()
    expect(
        call(predict_tree, tree, X),
        reference.predict_tree(tree, X),
        "`predict_tree` went wrong on a deeper tree. Start each row at the root, go on until you "
        "reach a leaf, and keep the rows in order.",
        mistakes={
            "A value equal to the threshold should go left. Compare with `<=`.": (
                reference.predict_tree(tree, X + 0.5)
            )
        },
    )


@test_case(name="a tree that is one leaf", hidden=True)
def test_leaf(predict_tree):
    expect(
        call(predict_tree, {"value": 2.25}, np.zeros((3, 2))),
        [2.25] * 3,
        "`predict_tree` went wrong on a tree that is a single leaf. Each row still needs a "
        "prediction of its own.",
    )
