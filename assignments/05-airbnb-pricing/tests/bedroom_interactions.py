import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import inspect
OK_FORMAT = False
name = 'bedroom_interactions'
points = 2
all_or_nothing = True

def changes_its_argument(function, X):
    passed = X.copy()
    function(passed)
    return not passed.equals(X)

def widened(add_interactions, X):
    got = call(add_interactions, X)
    assert isinstance(got, pd.DataFrame), '`add_interactions` should return a DataFrame.'
    assert not inspect(add_interactions, changes_its_argument, X), '`add_interactions` changed the table that it was given. Start from `X.copy()`.'
    assert set(X.columns) <= set(got.columns), 'Keep the old columns beside the new ones.'
    return got

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(add_interactions):
    X = pd.DataFrame({'bedrooms': [3], 'borough_Brooklyn': [0.0], 'borough_Queens': [1.0]})
    got = widened(add_interactions, X)
    for column, want in {'bedrooms_x_borough_Brooklyn': 0, 'bedrooms_x_borough_Queens': 3}.items():
        assert column in got, f'There is no column `{column}` among {list(got.columns)}.'
        expect(got[column], [want], f'`{column}` is {got[column].tolist()}; expected [{want}].')
