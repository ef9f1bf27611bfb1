import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "residuals"
points = 2


@test_case(name="two values", points=0)
def test_example(residuals):
    got = call(residuals, [1, 3])
    expect(got, [-1, 1], f"`residuals([1, 3])` returned {got!r}; expected [-1, 1].")


@test_case(name="unseen values", hidden=True)
def test_unseen(residuals):
    y = np.array([731.25, 12.5, 96.0, 4.75])
    expect(
        call(residuals, y),
        reference.residuals(y),
        "`residuals` went wrong on other values.",
        mistakes={"Subtract the mean, not the median.": y - np.median(y)},
    )
