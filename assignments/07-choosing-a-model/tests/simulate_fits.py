import numpy as np
from otter.test_files import test_case
from sklearn.linear_model import LinearRegression
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'simulate_fits'
points = 2
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(simulate_fits):
    x = np.array([[0.0], [1.0]])
    training_sets = [(x, np.array([0.0, 1.0])), (x, np.array([0.0, 2.0]))]
    got = call(simulate_fits, LinearRegression(), training_sets, np.array([[2.0], [3.0], [4.0]]))
    expect(got, [[2, 3, 4], [4, 6, 8]], f'The worked example returned {got!r}; expected [[2, 3, 4], [4, 6, 8]].', mistakes={'Your table is on its side. Give each training set a row, not a column.': [[2, 4], [3, 6], [4, 8]], 'Every row comes from the last fit. `fit` overwrites the model, so predict straight after each fit, or fit a `clone`.': [[4, 6, 8], [4, 6, 8]], 'These are predictions for the training rows. Predict `X_new`.': [[0, 1], [0, 2]]})
