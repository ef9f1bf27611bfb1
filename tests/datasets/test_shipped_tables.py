"""The tables in source_data/ show what the course says that they show."""

import io

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.tree import DecisionTreeRegressor

from autograder.course.catalogue import Course
from autograder.datasets.listings import PREDICTORS
from autograder.datasets.simulated import draw_incidents, draw_listings

FOLDER = Course.open().root / "source_data"


@pytest.fixture(scope="module")
def drawn():
    return draw_incidents([FOLDER], 42) | draw_listings([FOLDER], 42, 12_500)


@pytest.mark.parametrize("name", ["incidents.csv", "listings.csv", "listings_withheld.csv"])
def test_seed_42_gives_the_shipped_table(drawn, name):
    pd.testing.assert_frame_equal(
        pd.read_csv(FOLDER / name), pd.read_csv(io.BytesIO(drawn[name])), rtol=1e-12
    )


def test_the_shipped_listings_are_called_simulated():
    assert "SIMULATED" in (FOLDER / "listings_source.txt").read_text()


def test_incidents_give_the_published_figures():
    X = pd.read_csv(FOLDER / "incidents.csv")
    y = X.pop("resolution_min")
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=42)

    def rmse(model):
        model.fit(X_train, y_train)
        parts = [(X_train, y_train), (X_test, y_test)]
        return [round(root_mean_squared_error(y, model.predict(X)), 1) for X, y in parts]

    forest = RandomForestRegressor(200, oob_score=True, random_state=42)
    boosting = GradientBoostingRegressor(n_estimators=200, max_depth=4, random_state=42)
    assert X.shape == (600, 8)
    assert rmse(LinearRegression())[1] == 14.4
    assert rmse(DecisionTreeRegressor(max_depth=3, random_state=42))[1] == 18.4
    assert rmse(forest) == [4.2, 10.4]
    assert round(forest.oob_score_, 2) == 0.78
    assert rmse(boosting) == [2.1, 9.1]


def test_titanic_has_every_passenger_and_no_names():
    titanic = pd.read_csv(FOLDER / "titanic.csv")
    assert list(titanic) == ["pclass", "survived", "sex", "age", "sibsp", "parch"]
    assert titanic["pclass"].value_counts().to_dict() == {1: 323, 2: 277, 3: 709}
    assert (titanic["survived"].sum(), titanic["age"].count()) == (500, 1046)


def test_no_withheld_listing_is_in_the_handout():
    handout = pd.read_csv(FOLDER / "listings.csv")
    withheld = pd.read_csv(FOLDER / "listings_withheld.csv")
    assert (len(handout), len(withheld)) == (10_000, 2_500)
    assert handout.merge(withheld, on=["price", *PREDICTORS]).empty


@pytest.fixture(scope="module", params=[42, 2031], ids=["shipped", "redrawn"])
def listings(request):
    return pd.read_csv(io.BytesIO(draw_listings([FOLDER], request.param, 12_500)["listings.csv"]))


@pytest.fixture(scope="module")
def split(listings):
    X = pd.get_dummies(listings[PREDICTORS], drop_first=True, dtype=float)
    return train_test_split(X, listings["price"], test_size=0.3, random_state=42)


def tree(depth):
    return DecisionTreeRegressor(max_depth=depth, random_state=42)


def test_cross_validation_picks_a_depth_near_7(split):
    X, _, y, _ = split
    best = max(range(4, 11), key=lambda depth: cross_val_score(tree(depth), X, y).mean())
    assert best in (6, 7, 8)


def test_a_full_tree_memorises(split):
    X_train, X_test, y_train, y_test = split
    full, tuned = tree(None).fit(X_train, y_train), tree(7).fit(X_train, y_train)
    assert full.score(X_train, y_train) > 0.99
    assert full.score(X_test, y_test) < tuned.score(X_test, y_test) - 0.15


def test_the_forest_gains_far_more_than_interactions_do(split):
    X_train, X_test, y_train, y_test = split

    def r2(model, prepare=lambda X: X):
        return model.fit(prepare(X_train), y_train).score(prepare(X_test), y_test)

    def interactions(X):
        return np.hstack([X, X.filter(like="borough_").mul(X["bedrooms"], axis=0)])

    linear = r2(LinearRegression())
    forest = r2(RandomForestRegressor(25, min_samples_leaf=5, random_state=42))
    assert 0.5 < linear < 0.68
    assert r2(LinearRegression(), interactions) < linear + 0.015
    assert forest > linear + 0.05
    assert forest > r2(tree(7))


def test_a_deep_tree_quotes_less_for_a_bigger_home_where_a_shallow_one_does_not(split):
    X, _, y, _ = split
    sizes = pd.MultiIndex.from_product(
        [range(1, 7), np.arange(1, 4, 0.5)], names=["bedrooms", "bathrooms"]
    )

    def drops(depth):
        quotes = tree(depth).fit(X[sizes.names], y).predict(sizes.to_frame())
        return (pd.Series(quotes, index=sizes).unstack().diff() < 0).sum().sum()

    assert drops(20) > drops(3)


def test_bedrooms_and_guests_go_together(listings):
    assert listings["bedrooms"].corr(listings["accommodates"]) == pytest.approx(0.63, abs=0.03)


def test_values_are_missing_as_they_are_in_real_listings(listings):
    missing, reviews = listings.isna(), listings["number_of_reviews"]
    assert not missing[["price", *PREDICTORS]].any().any()
    assert missing["review_scores_rating"].mean() == pytest.approx(0.21, abs=0.02)
    assert missing["review_scores_rating"][reviews == 0].all()
    assert not missing["review_scores_rating"][reviews > 10].any()
    no_fee = missing["cleaning_fee"]
    assert no_fee.mean() == pytest.approx(0.21, abs=0.02)
    assert no_fee[reviews == 0].mean() > 3 * no_fee[reviews > 10].mean()
