import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import library_calls
OK_FORMAT = False
name = 'soft_threshold'
points = 1
all_or_nothing = True

@test_case(name='the worked example', points=0)
def test_example(soft_threshold):
    got = call(soft_threshold, np.array([5.0, -3.0, 1.0]), 2.0)
    expect(got, [3, -1, 0], f'`soft_threshold([5, -3, 1], 2)` returned {got!r}; expected [3, -1, 0].', mistakes={'The small coefficient is dropped, but the survivors must shrink too.': [5, -3, 0], 'The 1 went past zero and changed its sign. Stop it at zero.': [3, -1, -1], 'The negative coefficient was lost. It should move up towards zero.': [3, 0, 0], "The negative coefficient came back positive. Keep each one's sign.": [3, 1, 0]})

@test_case(name='written without scikit-learn', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_by_hand(soft_threshold):
    used = library_calls(soft_threshold, np.array([5.0, -3.0, 1.0]), 2.0)
    assert not any((routine.endswith(('fit', '_path')) for routine in used)), '`soft_threshold` fits a scikit-learn model. Apply the rule to the coefficients yourself.'
