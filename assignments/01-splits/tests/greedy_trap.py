import numpy as np
from otter.test_files import test_case
from treecheck.compare import answered
OK_FORMAT = False
name = 'greedy_trap'
points = 2
all_or_nothing = True

def table(trap_X, trap_y):
    answered(trap_X=trap_X, trap_y=trap_y)
    try:
        X, y = (np.asarray(trap_X, dtype=float), np.asarray(trap_y, dtype=float).ravel())
    except (TypeError, ValueError):
        raise AssertionError('Use numbers only, and give every row the same length.') from None
    assert X.ndim == 2, '`trap_X` should be a list of rows, as in `[[1], [2], [3]]`.'
    assert len(X) == len(y), '`trap_y` should have one target for each row of `trap_X`.'
    assert 1 <= len(X) <= 12 and 1 <= X.shape[1] <= 3, 'Use 1 to 12 rows and 1 to 3 columns.'
    assert np.isfinite(X).all() and np.isfinite(y).all(), 'Leave out `nan` and infinite values.'
    return (X, y)

@test_case(name='a small table of numbers', points=0, success_message='Only the form of your answer was checked. Hidden cases decide the points.')
def test_form(trap_X, trap_y):
    table(trap_X, trap_y)
