import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import library_calls
from treecheck.solution import reference

OK_FORMAT = False
name = "make_folds"
points = 2
all_or_nothing = True


def in_order(folds):
    """The folds as sorted lists, since the order of the rows within a set does not matter."""
    try:
        return [(sorted(map(int, train)), sorted(map(int, held))) for train, held in folds]
    except (TypeError, ValueError):
        raise AssertionError(
            "Return a list of `(train, validation)` pairs, each holding two lists of positions."
        ) from None


@test_case(name="the worked example", points=0)
def test_example(make_folds):
    got = in_order(call(make_folds, 5, 2))
    expect(
        got,
        [([3, 4], [0, 1, 2]), ([0, 1, 2], [3, 4])],
        f"`make_folds(5, 2)` gave {got}; expected [([3, 4], [0, 1, 2]), ([0, 1, 2], [3, 4])].",
        mistakes={
            "Each pair is the wrong way round. The training positions come first.": (
                [([0, 1, 2], [3, 4]), ([3, 4], [0, 1, 2])]
            ),
            "With 5 rows and 2 folds, row 4 is never validated. Give the rows that are left over "
            "to the first blocks.": [([2, 3, 4], [0, 1]), ([0, 1, 4], [2, 3])],
            "The extra row went to the last block. It belongs in the first.": (
                [([2, 3, 4], [0, 1]), ([0, 1], [2, 3, 4])]
            ),
        },
    )


@test_case(name="written without scikit-learn", points=0)
def test_by_hand(make_folds):
    used = library_calls(make_folds, 5, 2)
    assert not any("split" in routine for routine in used), (
        "`make_folds` calls a scikit-learn splitter. Cut the blocks yourself."
    )


@test_case(name="other numbers of rows and folds", hidden=True)
def test_unseen(make_folds):
    for n_rows, k in ((12, 3), (23, 5), (11, 7), (6, 6), (2, 2)):
        got = in_order(call(make_folds, n_rows, k))
        sizes = [len(held) for _, held in got]
        assert len(got) == k and np.ptp(sizes) <= 1, (
            "There must be `k` blocks, differing in size by one row at most. Try "
            "`make_folds(10, 4)`: are the spare rows shared out, one each?"
        )
        expect(
            got,
            in_order(reference.make_folds(n_rows, k)),
            "`make_folds` went wrong on other sizes. Try `make_folds(10, 4)`: do the larger blocks "
            "come first, and does each training set hold the rows on both sides of its block?",
        )
