from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'prune_tree'
points = 3
all_or_nothing = True

def node(error, left=None, right=None):
    split = {'feature': 0, 'threshold': error / 2, 'left': left, 'right': right} if left else {}
    return {'value': 40 + error, 'error': error, **split}

def essentials(tree):
    """The tree without any extra keys that the student keeps in it."""
    assert isinstance(tree, dict), '`prune_tree` should return a tree: a dictionary for each node.'
    kept = {key: tree.get(key) for key in ('value', 'error')}
    if tree.get('left') is not None:
        kept |= {key: tree.get(key) for key in ('feature', 'threshold')}
        kept |= {side: essentials(tree.get(side)) for side in ('left', 'right')}
    return kept

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(prune_tree):
    tree = node(5, node(1), node(2))
    for alpha, want in ((1, tree), (3, node(5))):
        got = essentials(call(prune_tree, tree, alpha))
        expect(got, want, f'At alpha={alpha} the example came out as {got}; expected {want}.')
