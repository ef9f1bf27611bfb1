import pandas as pd
from otter.test_files import test_case
from sklearn.linear_model import LinearRegression
from treecheck.compare import call, close, expect
from treecheck.probes import inspect
OK_FORMAT = False
name = 'what_if'
points = 2
all_or_nothing = True

def example():
    """The model predicts 20 - 3a + 5b, and we add 2 to `a`."""
    X = pd.DataFrame({'a': [0.0, 1, 2, 1], 'b': [0.0, 1, 0, 1]})
    return (LinearRegression().fit(X, 20 - 3 * X['a'] + 5 * X['b']), X, 'a', 2)

@test_case(name='a straight line', points=0)
def test_example(what_if):
    got = call(what_if, *example())
    expect(got, -6, f'Adding 2 to a column with a slope of -3 should give -6, but you returned {got!r}.', mistakes={'The sign is lost or reversed. Return the new mean minus the old.': 6, "Add `change` to the column's own values; do not set it to `change`, or add 1.": -3, 'Nothing moved. `changed = X` is the same table under a new name: use `X.copy()`.': 0, 'The other columns moved too. Change only `column`.': 4})

def table_afterwards(function, model, X, column, change):
    function(model, X, column, change)
    return X

@test_case(name='X is left unchanged', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_unchanged(what_if):
    call(what_if, *example())
    assert close(inspect(what_if, table_afterwards, *example()), example()[1]), '`what_if` changed the table that it was given. Change a copy.'
