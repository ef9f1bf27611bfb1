from otter.test_files import test_case
from treecheck.compare import answered, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "leaves"
points = 1


@test_case(name="it is filled in", points=0)
def test_form(leaves):
    answered(leaves=leaves)


@test_case(name="the count", hidden=True)
def test_count(leaves):
    expect(leaves, reference.leaves, "Each level doubles the number of nodes.")
