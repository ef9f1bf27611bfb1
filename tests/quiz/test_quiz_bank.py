"""The course's own quizzes."""

import itertools

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import LassoCV, LinearRegression
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from autograder.authoring import quiz_checks
from autograder.course.catalogue import Course

COURSE = Course.open()
QUIZZES = ["quiz-trees", "quiz-ensembles", "quiz-choosing-models"]
RNG = np.random.default_rng(0)
X = RNG.uniform(size=(600, 3))
Y = 4 * X[:, 0] + 2 * X[:, 1] + RNG.normal(0, 0.5, 600)


def error(predicted):
    return np.mean((predicted - Y[300:]) ** 2)


@pytest.mark.parametrize("name", QUIZZES)
def test_no_draw_is_unfair(name):
    assert quiz_checks.problems(COURSE, name, seeds=100) == []


def test_the_bank_is_large_and_varied():
    entries = [entry for name in QUIZZES for entry in COURSE.quiz(name).entries]
    assert len({entry.id for entry in entries}) == len(entries) >= 70
    assert sum(entry.drawn for entry in entries) >= 25
    for name in QUIZZES:
        assert len({type(entry.item("")) for entry in COURSE.quiz(name).entries}) == 5


def drawn(name, question, count):
    (entry,) = (entry for entry in COURSE.quiz(name).entries if entry.id == question)
    return [entry.item(str(seed)) for seed in range(count)]


def test_the_score_to_report_is_in_the_table_once():
    for item in drawn("quiz-trees", "q_choose_then_report", 200):
        assert item.prompt.splitlines()[-1].count(f"{item.key:.2f}") == 1


def test_a_matching_explanation_names_each_row_in_the_order_shown():
    for item in drawn("quiz-ensembles", "q_three_levers", 5):
        named = [f"“{row.row}” goes with “{row.value}”. {row.why}" for row in item.rows]
        assert item.explanation == " ".join(named)


def test_a_tree_in_words_keeps_notes_out_of_its_tests():
    (item,) = drawn("quiz-choosing-models", "q_impurity_share", 1)
    assert item.picture.description.startswith("- area ≤ 60? (100 rows, drop ")
    assert item.picture.description.endswith("- no: leaf")


# Some fixed questions have no number to prove, but do say what scikit-learn will do.


def test_one_step_at_a_time():
    settings = itertools.product([0, 1], [0, 1], [0, 0, 0, 1, 1])
    rows = np.array([(a, b, a ^ b ^ flip, a ^ b) for a, b, flip in settings])
    model = DecisionTreeClassifier(max_depth=2).fit(rows[:, :3], rows[:, 3])
    assert model.tree_.feature[0] == 2 and model.score(rows[:, :3], rows[:, 3]) < 1


def test_weak_over_strong():
    x, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 10, 10, 1]
    assert DecisionTreeRegressor(ccp_alpha=2).fit(x, y).get_n_leaves() == 4
    assert DecisionTreeRegressor(min_impurity_decrease=2).fit(x, y).get_n_leaves() == 1


def test_out_of_the_box():
    tree = error(DecisionTreeRegressor(random_state=0).fit(X[:300], Y[:300]).predict(X[300:]))
    forests = [RandomForestRegressor(20, bootstrap=b, random_state=0) for b in (True, False)]
    bagged, plain = (error(forest.fit(X[:300], Y[:300]).predict(X[300:])) for forest in forests)
    assert tree - plain < (tree - bagged) / 2


def test_lose_first_ten():
    model = GradientBoostingRegressor(random_state=0).fit(X[:300], Y[:300])
    lost = 0.1 * sum(tree.predict(X[300:]) for tree in model.estimators_[:10, 0])
    assert error(model.predict(X[300:]) - lost) > 2 * error(model.predict(X[300:]))


def test_two_noises():
    with_coin = np.column_stack([X, np.arange(600) % 2])
    forest = RandomForestRegressor(10, random_state=0).fit(with_coin, Y)
    decimal, coin = forest.feature_importances_[2:]
    assert decimal > 3 * coin > 0


def test_numbered_boroughs():
    codes, prices = np.arange(5).reshape(-1, 1), [100, 100, 200, 100, 100]
    assert DecisionTreeRegressor().fit(codes, prices).get_n_leaves() == 3
    assert LinearRegression().fit(codes, prices).coef_[0] == pytest.approx(0)


def test_lasso_twins():
    rng = np.random.default_rng(0)
    x = rng.multivariate_normal([0, 0], [[1, 0.98], [0.98, 1]], 60)
    y = x.sum(axis=1) + rng.normal(size=60)
    fits = [LassoCV(cv=3).fit(x[rows], y[rows]) for rows in rng.integers(60, size=(10, 60))]
    weights, predictions = [fit.coef_ for fit in fits], [fit.predict(x) for fit in fits]
    weight_swing = np.std(weights, axis=0).mean() / np.mean(weights)
    assert weight_swing > 2 * np.std(predictions, axis=0).mean() / np.std(predictions)
