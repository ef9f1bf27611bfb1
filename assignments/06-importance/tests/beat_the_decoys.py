import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'beat_the_decoys'
points = 1
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(above_decoys):
    importances = pd.Series({'a': 0.2, 'b': 0.5, 'c': 0.05, 'coin': 0.01, 'ticket': 0.1})
    got = call(above_decoys, importances, ['coin', 'ticket'])
    expect(got, ['b', 'a'], f"The worked example returned {got!r}; expected the names ['b', 'a'].", mistakes={'The features are right. Put the most important first.': ['a', 'b'], 'A decoy is in your list. A feature must score strictly higher.': ['b', 'a', 'ticket'], '`c` beats only one of the decoys. It must beat them all.': ['b', 'a', 'c']})
