import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'correlated_pairs'
points = 2
all_or_nothing = True

def in_order(found):
    try:
        pairs = sorted((tuple(sorted([first, second])) for first, second in found))
    except (TypeError, ValueError):
        raise AssertionError('Return a list of pairs of names, such as [("a", "b")].') from None
    assert all((first != second for first, second in pairs)), 'A column is paired with itself.'
    assert len(set(pairs)) == len(pairs), 'A pair is listed twice, once each way round.'
    return pairs

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(correlated_pairs):
    X = pd.DataFrame({'a': [1, 2, 3], 'b': [2, 4, 7], 'c': [1, 0, 1]})
    got = in_order(call(correlated_pairs, X, 0.9))
    expect(got, [('a', 'b')], f"The worked example gave {got}; expected [('a', 'b')].")
