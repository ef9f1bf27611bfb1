import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.linear_model import LinearRegression
from treecheck.compare import call, close, expect
from treecheck.probes import inspect, library_calls
OK_FORMAT = False
name = 'permutation_drops'
points = 3
all_or_nothing = True

def example():
    """The model predicts 2a + b exactly, and the one order reverses the rows."""
    X = pd.DataFrame({'a': [0.0, 0, 1, 1], 'b': [0.0, 1, 0, 1]})
    y = 2 * X['a'] + X['b']
    return (LinearRegression().fit(X, y), X, y, [np.array([3, 2, 1, 0])])

@test_case(name='the shuffling is your own', points=0)
def test_by_hand(permutation_drops):
    assert 'permutation_importance' not in library_calls(permutation_drops, *example()), '`permutation_drops` calls `permutation_importance`. Shuffle the columns yourself.'

@test_case(name='two columns, reversed in turn', points=0)
def test_example(permutation_drops):
    got = call(permutation_drops, *example())
    assert isinstance(got, pd.Series | dict), 'Return a Series indexed by the column names of `X`.'
    expect(got, {'a': 3.2, 'b': 0.8}, f'R² falls from 1 to -2.2 when `a` is reversed, and to 0.2 when `b` is, so expected drops of 3.2 and 0.8, but you returned {dict(got)}.', mistakes={'Nothing was shuffled, or the model was refitted. pandas lines a Series up by its index, which undoes a shuffle, so assign a plain array.': {'a': 0, 'b': 0}, '`a` was still shuffled when you scored `b`. Start from a fresh copy each time.': {'a': 3.2, 'b': 4}, 'The sign is reversed. Take the shuffled score from the intact one.': {'a': -3.2, 'b': -0.8}, 'These are the shuffled scores. Return how far each fell.': {'a': -2.2, 'b': 0.2}})

def table_afterwards(function, model, X, y, orders):
    function(model, X, y, orders)
    return X

@test_case(name='X is left unchanged', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_unchanged(permutation_drops):
    call(permutation_drops, *example())
    assert close(inspect(permutation_drops, table_afterwards, *example()), example()[1]), '`permutation_drops` changed the table that it was given. Shuffle a copy.'
