from otter.test_files import test_case
from treecheck.compare import answered, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "prices"
points = 2


@test_case(name="both are filled in", points=0)
def test_form(mean_price, top_price):
    answered(mean_price=mean_price, top_price=top_price)


@test_case(name="the mean price", hidden=True)
def test_mean(mean_price):
    expect(mean_price, reference.mean_price, "`mean_price` is not the mean of the price column.")


@test_case(name="the top price", hidden=True)
def test_top(top_price):
    expect(top_price, reference.top_price, "`top_price` is not the largest price.")
