import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'predict_tree'
points = 2
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(predict_tree):
    tree = {'feature': 1, 'threshold': 2.5, 'left': {'value': 1.5}, 'right': {'value': 7.0}}
    got = call(predict_tree, tree, np.array([[5.0, 3], [7, 1]]))
    expect(got, [7, 1.5], f'On the example `predict_tree` returned {got!r}; expected [7.0, 1.5].')
