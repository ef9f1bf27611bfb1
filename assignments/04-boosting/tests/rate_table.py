import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close, expect
OK_FORMAT = False
name = 'rate_table'
points = 2
all_or_nothing = True
FROM_ZERO = 'Rounds count from 1, but positions in a list count from 0.'
COLUMNS = ['best_round', 'best_rmse', 'needs_more']

def table(rate_table, curves):
    got = call(rate_table, curves)
    assert isinstance(got, pd.DataFrame) and set(COLUMNS) <= set(got.columns), 'Return a DataFrame with the columns `best_round`, `best_rmse` and `needs_more`.'
    assert len(got) == len(curves) and set(got.index) == set(curves), 'Index the table by learning rate, with one row for each.'
    return got.loc[list(curves), COLUMNS]

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(rate_table):
    got = table(rate_table, {0.05: [9, 8, 7], 0.5: [6, 4, 5]})
    assert not close(got['best_round'], [2, 1]), FROM_ZERO
    for column, want in zip(COLUMNS, [[3, 2], [7, 4], [True, False]], strict=True):
        expect(got[column], want, f'`{column}` is {got[column].tolist()}; expected {want}.')
