import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'negative_gradient'
points = 2
all_or_nothing = True
WRONG_SIGN = 'That is the gradient itself, which points uphill. Return minus it.'

@test_case(name='the worked examples', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_examples(negative_gradient):
    for y, F, loss, want in [([90, 20], [30.0, 25.0], 'squared', [60, -5]), ([90, 20], [30.0, 25.0], 'absolute', [1, -1]), ([1, 0], [0.0, 0.0], 'log', [0.5, -0.5])]:
        got = call(negative_gradient, np.array(y), np.array(F), loss)
        expect(got, want, f'The {loss} loss gave {got!r} for y={y} and F={F}; expected {want}.', {WRONG_SIGN: -np.array(want)})
