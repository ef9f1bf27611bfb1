import numpy as np
from otter.test_files import test_case
from treecheck.probes import call_apart
from treecheck.typed import words
OK_FORMAT = False
name = 'missing_side'
points = 2
all_or_nothing = True
STANDINS = {'sse': lambda y: 10000.0 * len(y) - np.sum(y) ** 2 / max(len(y), 1)}

def sends(missing_side, x, y, threshold, side):
    """Whether it picks `side`, with a stand-in for `sse` if the student's own lets them down."""
    table = (np.array(x, dtype=float), np.array(y, dtype=float), threshold)
    got = call_apart(missing_side, STANDINS, lambda got: words(got) == [side], *table)
    return words(got) == [side]

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(missing_side):
    assert sends(missing_side, [1, 2, 8, np.nan], [3, 5, 20, 6], 5, 'left'), 'On the worked example `missing_side` should return "left": 4.67 is lower than 100.'
