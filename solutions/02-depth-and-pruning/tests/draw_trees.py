import re

import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.plots import panels
from treecheck.solution import once

OK_FORMAT = False
name = "draw_trees"
points = 2
all_or_nothing = True


def drawing(draw_tree, X, y, depth):
    """The fitted tree, and the (column, threshold) of every question in the picture."""
    got = call(draw_tree, X, y, depth)
    assert isinstance(got, tuple | list) and len(got) == 2 and hasattr(got[0], "predict"), (
        "`draw_tree` should return two things, the fitted tree first: `return tree, ax`."
    )
    boxes = "\n".join(text for panel in panels(got[1]) for text in panel.texts)
    return got[0], [(column, float(at)) for column, at in re.findall(r"(\S+) <= ([\d.]+)", boxes)]


@test_case(name="the worked example", points=0)
def test_example(draw_tree):
    _, questions = drawing(
        draw_tree, pd.DataFrame({"x": [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24]), 1
    )
    assert questions, "No tree is drawn on the axes that you return. Pass `ax=ax` to `plot_tree`."
    assert questions[0][0] == "x", (
        f"The top box asks about `{questions[0][0]}`; expected `x`. Give `plot_tree` the columns "
        "of the `X` that you are passed, as `feature_names`."
    )
    assert questions == [("x", 5)], (
        "At depth 1 the toy tree should ask one question, `x <= 5.0`. Is `depth` the `max_depth` "
        "of the model?"
    )


@once
def unseen():
    """Nodes this large have no tied splits, so the seed plays no part."""
    from sklearn.tree import DecisionTreeRegressor

    rng = np.random.default_rng(2)
    X = pd.DataFrame(rng.uniform(0, 100, (640, 3)), columns=["cpu", "load", "queue"])
    y = X["cpu"] + 0.8 * X["load"] + 0.6 * X["queue"] + rng.normal(0, 2, 640)
    X, y, new = X[:600], y[:600], X[600:]
    tree = DecisionTreeRegressor(max_depth=4, random_state=42).fit(X, y)
    nodes = tree.tree_
    top = [0, nodes.children_left[0], nodes.children_right[0]]
    return (
        X,
        y,
        new,
        tree.predict(new),
        [(X.columns[nodes.feature[n]], nodes.threshold[n]) for n in top],
    )


@test_case(name="a deeper tree on unseen data", hidden=True)
def test_unseen(draw_tree):
    X, y, new, predictions, top = unseen()
    tree, questions = drawing(draw_tree, X, y, 4)
    expect(
        call(tree.predict, new),
        predictions,
        "The tree that `draw_tree` returns is not the one asked for. Fit it to `X` and `y` with "
        "`max_depth=depth`; the limit of 3 belongs to `plot_tree` alone.",
    )
    for column, threshold in top:
        assert any(shown == column and abs(at - threshold) <= 0.5 for shown, at in questions), (
            "The picture does not show the top questions of the fitted tree. Give `plot_tree` the "
            "column names in their own order, and `max_depth=3`."
        )
