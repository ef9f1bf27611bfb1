from contextlib import suppress
import numpy as np
from otter.test_files import test_case
from treecheck.compare import close, expect
from treecheck.probes import Stopped, call_apart, library_calls
OK_FORMAT = False
name = 'best_split'
points = 3
all_or_nothing = True
STANDINS = {'sse': lambda y: 10000.0 * len(y) - np.sum(y) ** 2 / max(len(y), 1)}
EXAMPLE = (np.array([[5.0, 1], [7, 2], [5, 3], [7, 4]]), np.array([1.0, 2, 6, 8]))

def chosen(best_split, X, y, fair):
    """The split returned, with a stand-in for `sse` if the student's own lets them down."""
    return call_apart(best_split, STANDINS, lambda split: among(split, fair), X, y)

def among(split, splits):
    return any((close(split, other) for other in splits))

@test_case(name='the worked example', points=0)
def test_example(best_split):
    got = chosen(best_split, *EXAMPLE, [(1, 2.5)])
    expect(got, (1, 2.5), f'On the worked example `best_split` returned {got!r}; expected (1, 2.5).', mistakes={'The column is right, but put the threshold halfway between two values.': (1, 2), 'Return the feature first and the threshold second.': (2.5, 1)})

@test_case(name='written from scratch', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_from_scratch(best_split):
    assert callable(best_split), '`best_split` is still to do. Define it and run its cell.'
    used = set()
    with suppress(Exception, Stopped):
        used = library_calls(best_split, *EXAMPLE)
    assert not any(('DecisionTree' in routine for routine in used)), '`best_split` fits a scikit-learn tree. Write the search yourself.'
