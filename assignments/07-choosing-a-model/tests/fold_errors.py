import numpy as np
import pandas as pd
from otter.test_files import test_case
from sklearn.dummy import DummyRegressor
from treecheck.compare import call, expect
from treecheck.probes import library_calls
OK_FORMAT = False
name = 'fold_errors'
points = 3
all_or_nothing = True
SHORTCUTS = {'cross_val_score', 'cross_validate', 'cross_val_predict', '_fit_and_score'}

def example():
    folds = [(np.array([2, 3]), np.array([0, 1])), (np.array([0, 1]), np.array([2, 3]))]
    return (DummyRegressor(), pd.DataFrame({'x': [0.0, 1, 2, 3]}), pd.Series([1.0, 3, 3, 9]), folds)

@test_case(name='the worked example', points=0)
def test_example(fold_errors):
    got = call(fold_errors, *example())
    expect(got, [17 ** 0.5, 5], f'The worked example returned {got!r}; expected two RMSEs, about [4.123, 5].', mistakes={'These are mean squared errors. Take the square root of each.': [17, 25], 'These are errors on the training rows. Score each fit on its validation rows.': [3, 1], "The model has seen the validation rows. Fit it afresh in each fold, to that fold's training rows only.": [5 ** 0.5, 13 ** 0.5], 'Return one RMSE for each fold, not their mean.': (17 ** 0.5 + 5) / 2})

@test_case(name='the loop is your own', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_by_hand(fold_errors):
    assert not SHORTCUTS & library_calls(fold_errors, *example()), "`fold_errors` calls scikit-learn's cross-validation. Write the loop yourself."
