import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "prune_tree"
points = 3
all_or_nothing = True


def node(error, left=None, right=None):
    split = {"feature": 0, "threshold": error / 2, "left": left, "right": right} if left else {}
    return {"value": 40 + error, "error": error, **split}


def essentials(tree):
    """The tree without any extra keys that the student keeps in it."""
    assert isinstance(tree, dict), "`prune_tree` should return a tree: a dictionary for each node."
    kept = {key: tree.get(key) for key in ("value", "error")}
    if tree.get("left") is not None:
        kept |= {key: tree.get(key) for key in ("feature", "threshold")}
        kept |= {side: essentials(tree.get(side)) for side in ("left", "right")}
    return kept


@test_case(name="the worked example", points=0)
def test_example(prune_tree):
    tree = node(5, node(1), node(2))
    for alpha, want in ((1, tree), (3, node(5))):
        got = essentials(call(prune_tree, tree, alpha))
        expect(got, want, f"At alpha={alpha} the example came out as {got}; expected {want}.")


def check(prune_tree, tree, alpha, message):
    expect(essentials(call(prune_tree, tree, alpha)), reference.prune_tree(tree, alpha), message)


@test_case(name="a weak split above a strong one", hidden=True)
def test_weak_above_strong(prune_tree):
    tree = node(20, node(2), node(17.5, node(3), node(4.5)))
    check(
        prune_tree,
        tree,
        2,
        "`prune_tree` cut a weak split that leads to a strong one. Compare a node with all the "
        "leaves that are still under it, not with its two children.",
    )
    check(
        prune_tree,
        tree,
        7,
        "`prune_tree` kept a branch that costs more than one leaf would. Any internal node can be "
        "collapsed, even if its children are not leaves.",
    )


@test_case(name="children first", hidden=True)
def test_children_first(prune_tree):
    check(
        prune_tree,
        node(20, node(8, node(4), node(3.5)), node(7, node(3), node(3.75))),
        3,
        "`prune_tree` went wrong on a good split with useless ones below it. Prune the children "
        "first, and judge the node by what is left of them.",
    )


@test_case(name="equal costs", hidden=True)
def test_tie(prune_tree):
    check(
        prune_tree,
        node(8, node(2.5), node(1.5)),
        4,
        "`prune_tree` kept a branch that costs the same as a leaf. Collapse it in a tie.",
    )


@once
def deep_tree():
    rng = np.random.default_rng(6)

    def grow(depth):
        if depth == 0:
            return node(rng.exponential())
        left, right = grow(depth - 1), grow(int(rng.integers(depth // 2, depth)))
        return node(left["error"] + right["error"] + rng.exponential(depth), left, right)

    return grow(6)


@test_case(name="a deep tree", hidden=True)
def test_deep(prune_tree):
    for alpha in (0, 1.7):
        check(
            prune_tree,
            deep_tree(),
            alpha,
            "`prune_tree` went wrong on a deep tree. Every remaining leaf pays alpha, and a node "
            "that you keep needs all its keys, with both of its children pruned.",
        )
