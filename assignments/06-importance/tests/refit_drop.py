import pandas as pd
from otter.test_files import test_case
from sklearn.linear_model import LinearRegression
from treecheck.compare import call, close, expect
from treecheck.probes import inspect
OK_FORMAT = False
name = 'refit_drop'
points = 2
all_or_nothing = True

def example(columns):
    """The target is 2a + b, and `twin` is a copy of `a`."""
    X = pd.DataFrame({'a': [0.0, 0, 1, 1], 'b': [0.0, 1, 0, 1], 'twin': [0.0, 0, 1, 1]})
    y = 2 * X['a'] + X['b']
    return (LinearRegression(), X, y, X.copy(), y.copy(), columns)

@test_case(name='a column with a twin is not missed', points=0)
def test_one_twin(refit_drop):
    got = call(refit_drop, *example(['a']))
    expect(got, 0, f'Losing one of two equal columns should cost 0, but you returned {got!r}. Fit the model again without the column, and return the difference between the two scores.')

@test_case(name='both twins are missed', points=0)
def test_both_twins(refit_drop):
    got = call(refit_drop, *example(['a', 'twin']))
    expect(got, 0.8, f'R² falls from 1 to 0.2 without both twins, so expected 0.8, but you returned {got!r}.', mistakes={'The sign is reversed. Take the reduced score from the full one.': -0.8, 'Nothing was lost. Remove all of `columns` at once.': 0})

def tables_afterwards(function, model, X_train, y_train, X_test, y_test, columns):
    function(model, X_train, y_train, X_test, y_test, columns)
    return [X_train, X_test]

@test_case(name='the tables are left unchanged', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_unchanged(refit_drop):
    call(refit_drop, *example(['a']))
    after = inspect(refit_drop, tables_afterwards, *example(['a']))
    assert close(after, [example([])[1]] * 2), '`refit_drop` changed a table that it was given. Do not drop the columns in place.'
