from otter.test_files import test_case
from treecheck.compare import answered, expect
from treecheck.solution import reference
from treecheck.typed import number

OK_FORMAT = False
name = "tree_parts"
points = 2


@test_case(name="four numbers", points=0)
def test_form(leaf_count, internal_count, tree_depth, routed_minutes):
    answers = {
        "leaf_count": leaf_count,
        "internal_count": internal_count,
        "tree_depth": tree_depth,
        "routed_minutes": routed_minutes,
    }
    answered(**answers)
    for label, answer in answers.items():
        assert number(answer) is not None, f"`{label}` should be one number, but is {answer!r}."


@test_case(name="the leaves", hidden=True)
def test_leaves(leaf_count):
    expect(
        number(leaf_count),
        reference.leaf_count,
        "`leaf_count` is off. Count every node that holds a prediction, at whatever level.",
    )


@test_case(name="the internal nodes", hidden=True)
def test_internal(internal_count):
    expect(
        number(internal_count),
        reference.internal_count,
        "`internal_count` is off. Count the nodes that ask a question.",
        mistakes={
            "`internal_count` is off. Did you count the root? It asks a question too.": (
                reference.internal_count - 1
            )
        },
    )


@test_case(name="the depth", hidden=True)
def test_depth(tree_depth):
    expect(
        number(tree_depth),
        reference.tree_depth,
        "`tree_depth` is off. Find the longest path from the root and count its questions.",
        mistakes={
            "Depth counts the questions on the longest path, not the leaf at its end.": (
                reference.tree_depth + 1
            )
        },
    )


@test_case(name="the prediction", hidden=True)
def test_prediction(routed_minutes):
    expect(
        number(routed_minutes),
        reference.routed_minutes,
        "`routed_minutes` is not the leaf that this incident reaches. Start at the root, and "
        "remember that a value equal to the threshold answers yes to `<=`.",
    )
