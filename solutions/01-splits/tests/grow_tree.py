import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, close, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "grow_tree"
points = 3
all_or_nothing = True


def middle_split(X, y):
    """A rule that ignores y: cut the most varied column at its middle value."""
    columns = [np.unique(column) for column in np.asarray(X).T]
    feature = int(np.argmax([len(values) for values in columns]))
    values = columns[feature]
    return (feature, values[(len(values) - 1) // 2]) if len(values) > 1 else (None, None)


def essentials(node):
    """The tree without any extra keys that the student keeps in it."""
    assert isinstance(node, dict), "Every node should be a dictionary, the leaves included."
    if node.get("feature") is None:
        return {"value": node.get("value")}
    children = {side: essentials(node.get(side)) for side in ("left", "right")}
    return {"feature": node["feature"], "threshold": node.get("threshold"), **children}


@test_case(name="one level, with the rule that it is given", points=0)
def test_example(grow_tree):
    X, y = np.array([[5.0, 1], [7, 2], [5, 3], [7, 4]]), np.array([1.0, 2, 6, 8])
    got = essentials(call(grow_tree, X, y, 1, lambda X, y: (0, 6.0)))
    want = {"feature": 0, "threshold": 6.0, "left": {"value": 3.5}, "right": {"value": 5.0}}
    assert close(got, want), (
        f"With the example's table, `max_depth=1` and a `find_split` that returns (0, 6.0), "
        f"`grow_tree` returned {got!r}; expected {want!r}. Does it call `find_split`, and stop "
        "after one level?"
    )


@once
def unseen(kind, depth):
    rng = np.random.default_rng(4)
    X, y = rng.integers(0, 9, (30, 3)).astype(float), rng.gamma(2, 20, 30)
    if kind == "pure":
        y = np.where(X[:, 0] <= middle_split(X[:, :1], y)[1], 0.1, y)
        X = X[:, :1]
    if kind == "twins":
        X = X % 2
    return X, y, reference.grow_tree(X, y, depth, middle_split)


def grown(grow_tree, kind, depth):
    X, y, want = unseen(kind, depth)
    return essentials(call(grow_tree, X, y, depth, middle_split)), want


@test_case(name="depths 0 and 3 on unseen data", hidden=True)
def test_depths(grow_tree):
    for depth in (0, 3):
        expect(
            *grown(grow_tree, "plain", depth),
            "`grow_tree` built a different tree on other data. Each child gets its own rows and "
            "one level less, a row on the threshold goes left, and a leaf holds the mean.",
        )


@test_case(name="the other two reasons to stop", hidden=True)
def test_stopping(grow_tree):
    expect(
        *grown(grow_tree, "pure", 2),
        "`grow_tree` went wrong on a node whose targets are all equal. Make it a leaf.",
    )
    expect(
        *grown(grow_tree, "twins", 6),
        "`grow_tree` went wrong on identical rows with different targets. When `find_split` "
        "returns `(None, None)`, make a leaf that holds their mean.",
    )
