import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'lucky_cuts'
points = 2
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(stump_gains):
    X = pd.DataFrame({'few': [0, 0, 1, 1], 'many': [1, 2, 3, 4]})
    got = call(stump_gains, X, pd.Series([0.0, 0, 2, 6]))
    assert isinstance(got, pd.Series | dict), 'Return a Series indexed by the column names of `X`.'
    expect(got, {'few': 2 / 3, 'many': 8 / 9}, f'The worked example returned {dict(got)}; expected 2/3 for `few` and 8/9 for `many`.', mistakes={'That tree made more than one cut. Set `max_depth=1`.': {'few': 2 / 3, 'many': 1}, 'These are the importances of one tree on all the columns. Fit a separate tree to each column, and score it.': {'few': 0, 'many': 1}, "Both columns got the better one's score. Fit each tree to one column alone.": {'few': 8 / 9, 'many': 8 / 9}, 'That is the share of the error that is left, not the share removed.': {'few': 1 / 3, 'many': 1 / 9}})
