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

def cuts(X):
    return [column <= value for column in X.T for value in np.unique(column)[:-1]]

def one_cut_fits(X, y):
    return np.ptp(y) == 0 or any((np.ptp(y[left]) == np.ptp(y[~left]) == 0 for left in cuts(X)))

def appeal(y, left):
    """Ranks cuts as SSE does, highest first."""
    return left.mean() * (~left).mean() * (y[left].mean() - y[~left].mean()) ** 2

def check(trap_X, trap_y):
    X, y = table(trap_X, trap_y)
    assert np.ptp(y) > 0, 'All the targets are equal, so every tree fits them. Vary them.'
    scaled = (y - y.min()) / np.ptp(y)
    first_cuts = [(appeal(scaled, left), all((one_cut_fits(X[s], y[s]) for s in (left, ~left)))) for left in cuts(X)]
    leading_to_perfect = [score for score, perfect in first_cuts if perfect]
    assert leading_to_perfect, 'No tree of depth 2 fits your table perfectly. Draw the tree first, then make up rows for its leaves, with one target for each leaf.'
    assert max(leading_to_perfect) < max(first_cuts)[0] - 1e-13, 'The greedy tree can fit your table perfectly: a first cut with the lowest SSE, or tied for it, leads there. Make a first cut that leads nowhere look strictly better.'

@test_case(name='both conditions hold', points=0, success_message='The trap works. These public checks carry no points. Hidden cases decide your score.')
def test_conditions(trap_X, trap_y):
    check(trap_X, trap_y)
