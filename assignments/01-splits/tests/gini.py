import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'gini'
points = 2
all_or_nothing = True

def impurity(gini, shares):
    """An answer may be written for lists or for arrays."""
    try:
        return call(gini, shares)
    except (TypeError, AttributeError):
        return call(gini, np.array(shares))

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(gini):
    got = impurity(gini, [0.8, 0.2])
    expect(got, 0.32, f'`gini([0.8, 0.2])` returned {got!r}; expected 1 − 0.64 − 0.04 = 0.32.', mistakes={'`gini([0.8, 0.2])` returned 0.68, the chance that two draws agree. Take it from 1.': 0.68})
