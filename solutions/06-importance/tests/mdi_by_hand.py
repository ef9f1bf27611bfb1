from otter.test_files import test_case
from treecheck.compare import answered, expect
from treecheck.solution import reference
from treecheck.typed import number

OK_FORMAT = False
name = "mdi_by_hand"
points = 2
all_or_nothing = True


@test_case(name="two numbers", points=0)
def test_form(root_drop, hour_mdi):
    answered(root_drop=root_drop, hour_mdi=hour_mdi)
    assert number(root_drop) is not None, "`root_drop` must be a number."
    share = number(hour_mdi)
    assert share is not None and 0 <= share <= 1, "`hour_mdi` must be a share between 0 and 1."


@test_case(name="the drop at the root", hidden=True)
def test_root(root_drop):
    expect(
        number(root_drop),
        reference.root_drop,
        "`root_drop` is not the root's drop. Use the root and its two children, not the leaves.",
        mistakes={
            "That is the drop per row. The drop here is a total over the node's rows.": (
                50 - 0.8 * 20 - 0.2 * 70
            ),
            "Multiply each impurity by its number of rows before you subtract.": 50 - 20 - 70,
        },
    )


@test_case(name="the MDI of hour", hidden=True)
def test_share(hour_mdi):
    expect(
        number(hour_mdi),
        reference.hour_mdi,
        "`hour_mdi` is not right. Add the drops of both splits on `hour`, and divide by the drops "
        "of all three splits.",
        mistakes={
            "That is the share of the splits. MDI adds up drops; it does not count splits.": 2 / 3,
            "That counts a small node as much as a large one. Weight each by its rows.": (
                (2.5 + 15) / (20 + 2.5 + 15)
            ),
            "Divide by the total of the drops, not by the error at the root.": 500 / (100 * 50),
        },
        tol=0.0051,
    )
