import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "sse"
points = 2
all_or_nothing = True


@test_case(name="the worked example", points=0)
def test_example(sse):
    got = call(sse, [1, 2, 6])
    expect(
        got,
        14,
        f"`sse([1, 2, 6])` returned {got!r}; expected 4 + 1 + 9 = 14.",
        mistakes={
            "`sse([1, 2, 6])` returned the mean of the squared errors. Add them up instead.": 14 / 3
        },
    )


@test_case(name="unseen groups", hidden=True)
def test_unseen(sse):
    for y in (np.random.default_rng(1).gamma(2, 20, 25) - 30, [7, 2, 2, 40]):
        expect(
            call(sse, y),
            reference.sse(y),
            "`sse` went wrong on other numbers. Subtract their exact mean, square, then add up.",
        )


@test_case(name="groups of one row and of none", hidden=True)
def test_small(sse):
    expect(call(sse, [4.5]), 0, "`sse` went wrong on a single value, which is its own mean.")
    expect(
        call(sse, np.array([])),
        0,
        "`sse` went wrong on an empty group. It has no mean, so deal with that case first.",
    )
