import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'lasso_selection'
points = 2
all_or_nothing = True

@test_case(name='a feature that matters in one sample of two', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(selection_share):
    X = pd.DataFrame({'a': [-1.0, 1, -1, 1], 'b': [-1.0, -1, 1, 1]})
    samples = [np.array([0, 1, 2, 3]), np.array([0, 1, 1, 0])]
    got = call(selection_share, X, 5 * X['a'] + 3 * X['b'], 1.0, samples)
    assert isinstance(got, pd.Series | dict) and set(got.keys()) == {'a', 'b'}, 'Return a Series whose index is the column names of `X`.'
    expect(got, {'a': 1, 'b': 0.5}, f'The lasso keeps `a` in both samples and `b` in one, but you returned {dict(got)}.', mistakes={'These are counts. Divide by the number of samples.': {'a': 2, 'b': 1}, 'These are the shares of fits that drop each feature.': {'a': 0, 'b': 0.5}, 'Every fit kept the same features. Fit to the rows of each sample, not to all of `X`.': {'a': 1, 'b': 1}})
