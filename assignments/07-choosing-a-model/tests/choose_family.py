import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from treecheck.compare import close, expect
from treecheck.probes import call_apart
OK_FORMAT = False
name = 'choose_family'
points = 3
all_or_nothing = True

def library_fold_errors(model, X, y, folds):
    return -cross_val_score(model, X, y, cv=folds, scoring='neg_root_mean_squared_error')

def outcome(choose_family, contest, want):
    """The student's result. A fault in their `fold_errors` is not held against them here."""
    standins = {'fold_errors': library_fold_errors}
    return call_apart(choose_family, standins, lambda got: close(got, want), *contest)

def folds_of(positions, k):
    return [(np.setdiff1d(positions, block), block) for block in np.array_split(positions, k)]

@test_case(name='a line against a constant', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(choose_family):
    X = pd.DataFrame({'x': np.arange(8.0)})
    y = pd.Series([0.0, 2, 4, 6, 8, 10, 15, 17])
    models = {'constant': DummyRegressor(), 'line': LinearRegression()}
    contest = (models, X[:6], y[:6], X[6:], y[6:], folds_of(np.arange(6), 3))
    got = outcome(choose_family, contest, ('line', 3))
    expect(got, ('line', 3), f"The line fits every fold exactly and misses each test row by 3, so expected ('line', 3), but you returned {got!r}.", mistakes={"That is the winner's score on the training set. Report its test RMSE.": ('line', 0), 'That is a mean squared error. Take its square root.': ('line', 9), "You chose the worst model. scikit-learn's scores are negated errors, so check the sign.": ('constant', 122 ** 0.5)})
