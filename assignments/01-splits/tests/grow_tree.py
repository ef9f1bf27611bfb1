import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, close
OK_FORMAT = False
name = 'grow_tree'
points = 3
all_or_nothing = True

def essentials(node):
    """The tree without any extra keys that the student keeps in it."""
    assert isinstance(node, dict), 'Every node should be a dictionary, the leaves included.'
    if node.get('feature') is None:
        return {'value': node.get('value')}
    children = {side: essentials(node.get(side)) for side in ('left', 'right')}
    return {'feature': node['feature'], 'threshold': node.get('threshold'), **children}

@test_case(name='one level, with the rule that it is given', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(grow_tree):
    X, y = (np.array([[5.0, 1], [7, 2], [5, 3], [7, 4]]), np.array([1.0, 2, 6, 8]))
    got = essentials(call(grow_tree, X, y, 1, lambda X, y: (0, 6.0)))
    want = {'feature': 0, 'threshold': 6.0, 'left': {'value': 3.5}, 'right': {'value': 5.0}}
    assert close(got, want), f"With the example's table, `max_depth=1` and a `find_split` that returns (0, 6.0), `grow_tree` returned {got!r}; expected {want!r}. Does it call `find_split`, and stop after one level?"
