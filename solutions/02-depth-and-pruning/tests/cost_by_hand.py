from otter.test_files import test_case
from treecheck.compare import answered, expect
from treecheck.solution import reference
from treecheck.typed import number

OK_FORMAT = False
name = "cost_by_hand"
points = 2
all_or_nothing = True


@test_case(name="three numbers", points=0)
def test_form(two_leaf_cost, kept_leaves, root_alpha):
    answers = {"two_leaf_cost": two_leaf_cost, "kept_leaves": kept_leaves, "root_alpha": root_alpha}
    answered(**answers)
    for label, answer in answers.items():
        assert number(answer) is not None, f"`{label}` should be one number, but is {answer!r}."


@test_case(name="the cost of two leaves", hidden=True)
def test_cost(two_leaf_cost):
    mse = reference.two_leaf_cost - 2 * 2
    expect(
        number(two_leaf_cost),
        reference.two_leaf_cost,
        "`two_leaf_cost` is off. Each leaf predicts its own mean, and the MSE is over all rows.",
        mistakes={
            "`two_leaf_cost` uses the SSE. Divide by the number of rows first.": 4 * mse + 2 * 2,
            "`two_leaf_cost` charges alpha once. Every leaf pays it.": mse + 2,
        },
    )


@test_case(name="the cheapest tree", hidden=True)
def test_kept(kept_leaves):
    expect(
        number(kept_leaves),
        reference.kept_leaves,
        "`kept_leaves` is off. Work out the cost of all four trees, rent included, and compare.",
    )


@test_case(name="where the last split goes", hidden=True)
def test_alpha(root_alpha):
    expect(
        number(root_alpha),
        reference.root_alpha,
        "`root_alpha` is off. Write both costs with alpha as the unknown, and set them equal.",
        mistakes={
            "`root_alpha` is on the scale of the SSE. Our cost uses the MSE.": (
                4 * reference.root_alpha
            )
        },
    )
