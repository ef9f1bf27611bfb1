import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'one_se_rule'
points = 3
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(one_se_alpha):
    got = call(one_se_alpha, np.arange(4.0), np.array([[14.0, 16], [9, 11], [10, 11], [12, 14]]))
    tried = f'On the worked example `one_se_alpha` returned {got!r}; expected 2.'
    expect(got, 2, tried, mistakes={f'{tried} That alpha has the lowest mean. Take the largest within the limit.': 1})
