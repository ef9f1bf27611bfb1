import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call
OK_FORMAT = False
name = 'price_drops'
points = 2
all_or_nothing = True

def grid_of(quotes, bedrooms, bathrooms):
    return pd.DataFrame(np.array(quotes, dtype=float), index=pd.Index(bedrooms, name='bedrooms'), columns=pd.Index(bathrooms, name='bathrooms'))

def pairs(drops):
    try:
        return sorted(((float(bedrooms), float(bathrooms)) for bedrooms, bathrooms in drops))
    except (TypeError, ValueError):
        raise AssertionError('Return a list of (bedrooms, bathrooms) pairs.') from None

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(price_drops):
    got = pairs(call(price_drops, grid_of([[100, 140], [150, 120], [150, 200]], [1, 2, 3], [1, 2])))
    assert (3, 1) not in got, '(3, 1) is not a drop: 150 is not strictly lower than 150.'
    assert got != [(1, 1)], '(1, 1) is a position in the grid. Return its labels instead.'
    assert got == [(2, 2)], f'For the example, `price_drops` found {got}; expected [(2, 2)].'
