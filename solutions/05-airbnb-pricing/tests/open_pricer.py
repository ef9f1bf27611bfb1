import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call
from treecheck.solution import once, reference, withheld

OK_FORMAT = False
name = "open_pricer"
points = 4


def quotes(predict_prices, X):
    got = call(predict_prices, X)
    try:
        got = np.asarray(got, dtype=float)
    except (TypeError, ValueError):
        raise AssertionError("`predict_prices` should return numbers: one price per row.") from None
    assert got.shape in [(len(X),), (len(X), 1)], "Return one price for each row of `X_new`."
    assert np.isfinite(got).all(), "Some prices are NaN or infinite. Rows with gaps need one too."
    assert np.median(got) > 10, (
        "Most of these prices are under 10 dollars. If you fitted log prices, convert them back."
    )
    return got.ravel()


def r2(actual, predicted):
    return 1 - np.mean((actual - predicted) ** 2) / np.var(actual)


@once
def contest():
    """The withheld rows and prices, and the R² on them of the linear model and of ours."""
    from sklearn.linear_model import LinearRegression

    table = pd.read_csv(withheld("listings_withheld.csv"))
    X = reference.encode_like(table, list(reference.X_trial.columns))
    y = table["price"].to_numpy()
    linear = LinearRegression().fit(reference.X_encoded, reference.y_all)
    return X, y, r2(y, linear.predict(X[reference.COLUMNS])), r2(y, reference.predict_prices(X))


@once
def handout_rows():
    return reference.X_trial, reference.y_all[reference.X_trial.index].to_numpy()


def reaches(predict_prices, share):
    X, y, linear, ours = contest()
    bar = linear + share * (ours - linear)
    # On a small table, luck of about 1/√n separates equally good models. Allow for it, but never
    # let the line itself through, nor set the bar above our own model.
    bar = max(min(bar, ours - len(y) ** -0.5), linear + 1e-6)
    return r2(y, quotes(predict_prices, X)) >= min(bar, ours - 1e-9)


@test_case(name="one price per row, gaps included", points=0)
def test_form(predict_prices, X_trial):
    quotes(predict_prices, X_trial)
    quotes(predict_prices, X_trial.tail(40))


@test_case(name="a third of the way", hidden=True)
def test_first_bar(predict_prices):
    if not reaches(predict_prices, 1 / 3):
        X, y = handout_rows()
        assert r2(y, quotes(predict_prices, X)) < 0.97, (
            "Your model is almost perfect on your own rows and poor on the withheld ones: it has "
            "memorised them. Limit its depth or leaf size, and judge it by cross-validation."
        )
        raise AssertionError(
            "On the withheld listings your model is not clearly better than the linear one. "
            "Try an ensemble of trees, and compare the two by cross-validation."
        )


@test_case(name="two thirds of the way", hidden=True)
def test_second_bar(predict_prices):
    assert reaches(predict_prices, 2 / 3), (
        "On the withheld listings your model is short of the upper bar. Average or boost many "
        "trees, keep several rows in each leaf, and fit on all of `X_all`."
    )
