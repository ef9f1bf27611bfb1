import pandas as pd
from otter.test_files import test_case
from sklearn.linear_model import Lasso, LinearRegression
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'unit_change'
points = 2
all_or_nothing = True

def doubled(table):
    return table * 2

def example(model):
    X = pd.DataFrame({'x': [-1.0, 1.0]})
    return (model, X, pd.Series([-4.0, 4.0]), pd.DataFrame({'x': [1.0, -3.0]}), doubled)

@test_case(name='least squares is unmoved', points=0)
def test_least_squares(largest_change):
    got = call(largest_change, *example(LinearRegression()))
    expect(got, 0, f'Doubling a column should leave least squares unmoved, but you returned {got!r}. Refit the model to the converted `X`, and convert `X_new` as well.')

@test_case(name='the lasso is moved', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_lasso(largest_change):
    got = call(largest_change, *example(Lasso(alpha=2)))
    expect(got, 3, f'The lasso predicts [2, -6] before and [3, -9] after; expected 3, but got {got!r}.', mistakes={'That is the average change. Return the largest.': 2, 'A fall counts as much as a rise. Take absolute values before the largest.': 1})
