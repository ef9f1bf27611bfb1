import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'leaf_minimum'
points = 2
all_or_nothing = True

def sizes(leaf_sizes, X, y, minimum):
    got = call(leaf_sizes, X, y, minimum)
    assert hasattr(got, '__len__'), '`leaf_sizes` should return a list with one count per leaf.'
    return sorted(got.values() if isinstance(got, dict) else got)

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(leaf_sizes):
    got = sizes(leaf_sizes, pd.DataFrame({'x': [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24]), 2)
    tried = f'`leaf_sizes(toy_X, toy_y, 2)` returned {[float(n) for n in got]}; expected [2, 2].'
    expect(got, [2, 2], tried, mistakes={f'{tried} Set `min_samples_leaf`; `min_samples_split` limits only the parent.': [1] * 4, f'{tried} That includes the root. Count leaves only.': [2, 2, 4], f'{tried} The 0 belongs to an internal node. Count leaves only.': [0, 2, 2]})
