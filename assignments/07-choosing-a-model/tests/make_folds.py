from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import library_calls
OK_FORMAT = False
name = 'make_folds'
points = 2
all_or_nothing = True

def in_order(folds):
    """The folds as sorted lists, since the order of the rows within a set does not matter."""
    try:
        return [(sorted(map(int, train)), sorted(map(int, held))) for train, held in folds]
    except (TypeError, ValueError):
        raise AssertionError('Return a list of `(train, validation)` pairs, each holding two lists of positions.') from None

@test_case(name='the worked example', points=0)
def test_example(make_folds):
    got = in_order(call(make_folds, 5, 2))
    expect(got, [([3, 4], [0, 1, 2]), ([0, 1, 2], [3, 4])], f'`make_folds(5, 2)` gave {got}; expected [([3, 4], [0, 1, 2]), ([0, 1, 2], [3, 4])].', mistakes={'Each pair is the wrong way round. The training positions come first.': [([0, 1, 2], [3, 4]), ([3, 4], [0, 1, 2])], 'With 5 rows and 2 folds, row 4 is never validated. Give the rows that are left over to the first blocks.': [([2, 3, 4], [0, 1]), ([0, 1, 4], [2, 3])], 'The extra row went to the last block. It belongs in the first.': [([2, 3, 4], [0, 1]), ([0, 1], [2, 3, 4])]})

@test_case(name='written without scikit-learn', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_by_hand(make_folds):
    used = library_calls(make_folds, 5, 2)
    assert not any(('split' in routine for routine in used)), '`make_folds` calls a scikit-learn splitter. Cut the blocks yourself.'
