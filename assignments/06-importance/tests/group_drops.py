import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.linear_model import LinearRegression
from treecheck.compare import call, close, expect
from treecheck.probes import inspect
OK_FORMAT = False
name = 'group_drops'
points = 3
all_or_nothing = True

def example():
    """The model predicts a + b exactly, from two equal columns, and the order reverses the rows."""
    X = pd.DataFrame({'a': [0.0, 0, 1, 1], 'b': [0.0, 0, 1, 1]})
    y = X['a'] + X['b']
    groups = {'both': ['a', 'b'], 'one': ['a']}
    return (LinearRegression().fit(X, y), X, y, groups, [np.array([3, 2, 1, 0])])

@test_case(name='twin columns, together and alone', points=0)
def test_example(group_drops):
    got = call(group_drops, *example())
    assert isinstance(got, pd.Series | dict), 'Return a Series indexed by the names of the groups.'
    expect(got, {'both': 4, 'one': 1}, f'R² falls from 1 to -3 when both twins are reversed, and to 0 when one is, so expected drops of 4 and 1, but you returned {dict(got)}.', mistakes={"That adds up the columns' separate drops. Shuffle the whole group, then score once.": {'both': 2, 'one': 1}, 'Only one column of the group was shuffled when you scored it.': {'both': 1, 'one': 1}, 'Nothing was shuffled. pandas lines rows up by their index, which undoes a shuffle, so assign a plain array.': {'both': 0, 'one': 0}})

def table_afterwards(function, model, X, *others):
    function(model, X, *others)
    return X

@test_case(name='X is left unchanged', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_unchanged(group_drops):
    call(group_drops, *example())
    assert close(inspect(group_drops, table_afterwards, *example()), example()[1]), '`group_drops` changed the table that it was given. Shuffle a copy.'
