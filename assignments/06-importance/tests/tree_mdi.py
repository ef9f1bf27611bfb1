import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'tree_mdi'
points = 2
all_or_nothing = True

@test_case(name='the worked example', points=0)
def test_example(tree_mdi):
    got = call(tree_mdi, np.array([2, -2, 0, -2, -2]), np.array([30.0, 0, 10, 0, 0]), 4)
    expect(got, [0.25, 0, 0.75, 0], f'The worked example returned {got!r}; expected [0.25, 0, 0.75, 0].', mistakes={'These are the totals. Scale them so that they sum to 1.': [10, 0, 30, 0], 'That counts the splits. Add up their drops instead.': [0.5, 0, 0.5, 0], 'The last feature is missing. Return `n_features` numbers, used or not.': [0.25, 0, 0.75]})

@test_case(name='a single leaf', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_leaf(tree_mdi):
    got = call(tree_mdi, np.array([-2]), np.array([0.0]), 3)
    expect(got, [0, 0, 0], f'A single leaf has no drop to share, so expected zeros; got {got!r}.')
