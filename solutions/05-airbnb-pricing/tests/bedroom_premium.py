import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "bedroom_premium"
points = 2
all_or_nothing = True

FITTED = pd.Series(
    {
        "bathrooms": 31.5,
        "bedrooms": 12.25,
        "borough_Queens": 8.5,
        "borough_Staten Island": -21.0,
        "borough_Manhattan": 57.75,
        "bedrooms_x_borough_Manhattan": 19.5,
        "bedrooms_x_borough_Queens": 1.125,
        "bedrooms_x_borough_Staten Island": -16.5,
    }
)


@test_case(name="the worked example", points=0)
def test_example(bedroom_premium):
    model = {"bedrooms": 20.0, "borough_Manhattan": 40.0, "bedrooms_x_borough_Manhattan": 15.0}
    got = call(bedroom_premium, pd.Series(model), "Manhattan")
    expect(
        got,
        35,
        f"For the example in Manhattan, `bedroom_premium` returned {got!r}; expected 35.",
        mistakes={
            "That is the interaction alone: how much more a bedroom is worth here than in the "
            "baseline borough. What else grows with `bedrooms`?": 15,
            "That includes `borough_Manhattan`, which is paid whatever the number of bedrooms.": 75,
        },
    )


@test_case(name="other boroughs and coefficients", hidden=True)
def test_boroughs(bedroom_premium):
    for borough in ("Queens", "Staten Island", "Manhattan"):
        expect(
            call(bedroom_premium, FITTED, borough),
            reference.bedroom_premium(FITTED, borough),
            "The premium is wrong for another borough. Build the column's name from `borough`, "
            "and remember that a coefficient can be negative.",
        )


@test_case(name="the baseline borough, which has no columns", hidden=True)
def test_baseline(bedroom_premium):
    expect(
        call(bedroom_premium, FITTED, "Bronx"),
        reference.bedroom_premium(FITTED, "Bronx"),
        "The premium is wrong for the baseline borough. Set every indicator to 0 in the equation: "
        "which term still grows with `bedrooms`?",
    )
