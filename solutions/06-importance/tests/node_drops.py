import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "node_drops"
points = 2
all_or_nothing = True


@test_case(name="the worked example", points=0)
def test_example(node_drops):
    nodes = pd.DataFrame(
        [[1, 2, 0, 10.0, 7.0], [-1, -1, -2, 6.0, 3.0], [-1, -1, -2, 4.0, 3.0]],
        columns=["left", "right", "feature", "rows", "impurity"],
    )
    got = call(node_drops, nodes)
    expect(
        got,
        [40, 0, 0],
        f"The worked example returned {got!r}; expected [40, 0, 0].",
        mistakes={
            "The leaves got a drop. Their children are given as -1, which NumPy reads as the last "
            "node, so set them to 0 yourself.": [40, -6, -12],
            "Multiply each impurity by its number of rows before you subtract.": [1, 0, 0],
            "That is the drop per row. Do not divide by the node's rows.": [4, 0, 0],
            "Return a number for every node, with 0 for each leaf.": [40],
        },
    )


@once
def unseen_trees():
    from sklearn.tree import DecisionTreeRegressor

    rng = np.random.default_rng(602)
    X = rng.normal(size=(60, 3))
    y = X[:, 0] ** 2 + X[:, 2] + rng.normal(size=60)
    # Growing to a number of leaves numbers the nodes in another order; the last is a single leaf.
    limits = ({"max_depth": 4}, {"max_leaf_nodes": 7}, {"min_samples_split": 61})
    trees = [DecisionTreeRegressor(random_state=42, **limit).fit(X, y) for limit in limits]
    return [reference.node_table(tree) for tree in trees]


@test_case(name="trees of other shapes", hidden=True)
def test_unseen(node_drops):
    for nodes in unseen_trees():
        expect(
            call(node_drops, nodes),
            reference.node_drops(nodes),
            "`node_drops` went wrong on a larger tree. A node's children need not be in the rows "
            "just below it: look them up through `left` and `right`. Keep fractions, too.",
        )
