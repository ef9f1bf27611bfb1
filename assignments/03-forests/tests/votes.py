import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'votes'
points = 2
OTHER_VOTE = 'That is the other kind of vote. A hard vote picks classes first and then counts; a soft vote averages first and then picks.'
EXAMPLE = np.array([[[0.6, 0.4]], [[0.6, 0.4]], [[0.0, 1.0]]])

@test_case(name='hard_vote on the worked example', points=0)
def test_hard_example(hard_vote):
    got = call(hard_vote, EXAMPLE)
    expect(got, [0], f'`hard_vote` returned {got!r}; expected [0], one class for the one row.', {OTHER_VOTE: [1]})

@test_case(name='soft_vote on the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_soft_example(soft_vote):
    got = call(soft_vote, EXAMPLE)
    expect(got, [1], f'`soft_vote` returned {got!r}; expected [1], one class for the one row.', {OTHER_VOTE: [0]})
