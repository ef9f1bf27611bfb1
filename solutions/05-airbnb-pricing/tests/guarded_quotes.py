import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "guarded_quotes"
points = 3
all_or_nothing = True

SEEN = pd.DataFrame(
    {
        "bedrooms": [2, 1, 5, 3, 2],
        "longitude": [-73.95, -73.8, -73.9, -74.1, -73.85],
        "bathrooms": [1, 1.5, 2, 1, 3],
    }
)


def line_through(X, y):
    from sklearn.linear_model import LinearRegression

    return LinearRegression().fit(X, y)


@once
def trial(rows):
    model = line_through(SEEN, [130, 95, 310, 240, 185])
    X_new = pd.DataFrame(rows, columns=SEEN.columns, index=range(70, 70 - len(rows), -1))
    return (model, SEEN, X_new), reference.guarded_quotes(model, SEEN, X_new)


def check(guarded_quotes, rows, message):
    arguments, want = trial(rows)
    expect(call(guarded_quotes, *arguments), want, message)


@test_case(name="the worked example", points=0)
def test_example(guarded_quotes):
    X = pd.DataFrame({"bedrooms": [1, 2, 3, 4]})
    model = line_through(X, [110, 140, 170, 200])
    got = call(guarded_quotes, model, X, pd.DataFrame({"bedrooms": [4, 20, 2]}))
    expect(
        got,
        [200, np.nan, 140],
        f"For the example, `guarded_quotes` returned {got!r}; expected [200, nan, 140].",
        mistakes={
            "A value equal to the maximum is inside the range.": [np.nan, np.nan, 140],
            "Keep one number per row: put NaN in place of a declined quote.": [200, 140],
        },
    )


@test_case(name="rows inside the ranges and on their edges", hidden=True)
def test_inside(guarded_quotes):
    check(
        guarded_quotes,
        [[4, -73.99, 2.5], [1, -74.1, 1], [5, -73.8, 3], [2, -73.88, 1.5]],
        "A row inside the ranges did not get the model's quote. Values on either edge are inside, "
        "and so is one that lies between those in `X_seen`.",
    )


@test_case(name="one column too high", hidden=True)
def test_above(guarded_quotes):
    check(
        guarded_quotes,
        [[6, -73.9, 2], [3, -73.9, 2], [3, -73.79, 2], [3, -73.9, 3.5]],
        "A row with one value too high was not declined. One column outside its own range is "
        "enough, whichever column it is.",
    )


@test_case(name="one column too low", hidden=True)
def test_below(guarded_quotes):
    check(
        guarded_quotes,
        [[2, -73.82, 1], [0, -73.9, 2], [3, -74.11, 2], [3, -73.9, 0.5]],
        "A row with one value too low was not declined. A range has a minimum too.",
    )


@test_case(name="every row outside, so that none is left to predict", hidden=True)
def test_all_outside(guarded_quotes):
    check(
        guarded_quotes,
        [[20, -73.9, 9], [2, -71.06, 1]],
        "When every row is outside, the result should be one NaN per row.",
    )
