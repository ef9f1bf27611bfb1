from contextlib import suppress
from functools import partial
import numpy as np
from otter.test_files import test_case
from treecheck.compare import close, expect
from treecheck.probes import Stopped, call_apart
OK_FORMAT = False
name = 'split_gain'
points = 3
all_or_nothing = True

def key(shares):
    return tuple(sorted((round(float(share), 9) for share in shares if share)))

def gain(split_gain, left, right, want, known):
    """The gain, with `gini` read from `known` if the student's own lets them down.

    An answer may be written for lists or for arrays.
    """
    standins = {'gini': lambda proportions: known.get(key(proportions), np.nan)}
    attempt = partial(call_apart, split_gain, standins, lambda got: close(got, want))
    try:
        return attempt(left, right)
    except (Exception, Stopped) as error:
        with suppress(Exception):
            if close((got := attempt(np.array(left), np.array(right))), want):
                return got
        raise error from None

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(split_gain):
    known = {key([1]): 0, key([1 / 3, 2 / 3]): 4 / 9, key([1 / 2, 1 / 2]): 1 / 2}
    got = gain(split_gain, [1], [0, 0, 1], 1 / 6, known)
    tried = f'`split_gain([1], [0, 0, 1])` returned {got!r}; expected 1/6.'
    expect(got, 1 / 6, f'{tried} Turn the labels into class shares before you work out an impurity.', mistakes={f'{tried} The children count equally there. Weight each by its share of the rows.': 5 / 18, f"{tried} That is the children's impurity. Subtract it from the parent's.": 1 / 3, f'{tried} The sign is reversed: take the children from the parent.': -1 / 6})
