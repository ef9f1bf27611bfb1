import re

from otter.test_files import test_case
from treecheck.compare import answered, expect
from treecheck.solution import reference
from treecheck.typed import number

OK_FORMAT = False
name = "twenty_bedrooms"
points = 2


def dollars(answer):
    if isinstance(answer, str):
        answer = re.sub(r"(/|per|a) ?night\.?|us(?=\$)|\\", "", answer[:100].lower())
    return number(answer)


@test_case(name="both prices are numbers", points=0)
def test_form(linear_price, tree_price):
    answered(linear_price=linear_price, tree_price=tree_price)
    for label, price in {"linear_price": linear_price, "tree_price": tree_price}.items():
        assert dollars(price) is not None, f"`{label}` is {price!r}. Give one number of dollars."


@test_case(name="the linear model's quote", hidden=True)
def test_linear(linear_price):
    expect(
        dollars(linear_price),
        reference.linear_price,
        "`linear_price` is not what the stated equation gives. Put the host's bedrooms into it.",
        mistakes={
            "`linear_price` leaves out the equation's constant term.": 30 * 20,
            "A line does not stop at the dearest price that it has seen. It carries on.": 500,
        },
    )


@test_case(name="the tree's quote", hidden=True)
def test_tree(tree_price):
    expect(
        dollars(tree_price),
        reference.tree_price,
        "`tree_price` is not the value of the leaf that this home reaches. A leaf holds one "
        "number, however far past its threshold a row lies.",
    )
