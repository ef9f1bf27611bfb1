import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "bias_variance"
points = 2
all_or_nothing = True


@test_case(name="the worked example", points=0)
def test_example(bias_variance):
    got = call(bias_variance, np.array([[1.0, 4.0], [3.0, 8.0]]), np.array([1.0, 9.0]))
    expect(
        got,
        (5, 2.5),
        f"The worked example returned {got!r}; expected the pair (5, 2.5).",
        mistakes={
            "The two numbers are swapped. Return the squared bias first.": (2.5, 5),
            "The variance is too large. Divide by the number of rows (`ddof=0`); pandas divides "
            "by one fewer unless told.": (5, 5),
            "Square each column's gap before you average. Otherwise a gap upwards at one input "
            "cancels a gap downwards at another.": (1, 2.5),
            "Your first number is the whole squared error, variance included. Average each "
            "column's predictions before you compare with the truth.": (7.5, 2.5),
            "That is the variance of the whole table. Take it within each column.": (5, 6.5),
            "That is the variance along each row. Take it down each column.": (5, 4.25),
        },
    )


@test_case(name="tables of other shapes", hidden=True)
def test_unseen(bias_variance):
    rng = np.random.default_rng(702)
    for n_sets, n_inputs in ((9, 5), (4, 4), (3, 11)):
        truth = rng.normal(50, 10, n_inputs)
        predictions = truth + rng.normal(0, 3, n_inputs) + rng.normal(0, 4, (n_sets, n_inputs))
        want = reference.bias_variance(predictions, truth)
        expect(
            call(bias_variance, predictions, truth),
            want,
            "`bias_variance` went wrong on a larger table. Try one with three rows and two "
            "columns: does each average divide by the right count?",
            mistakes={
                "The bias is measured from the mean prediction, not the median.": (
                    np.mean((np.median(predictions, axis=0) - truth) ** 2),
                    want[1],
                )
            },
        )
