import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'oob_predict'
points = 3
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(oob_predict):
    predictions = np.array([[10.0, 20.0, 26.0], [10.0, 14.0, 12.0], [10.0, 18.0, 30.0]])
    got = call(oob_predict, predictions, list(np.array([[0, 0, 1], [0, 0, 0], [0, 2, 2]])))
    expect(got, [np.nan, 16, 19], f'`oob_predict` returned {got!r}; expected [nan, 16, 19].', mistakes={'That averages every tree. Leave out those that saw the row.': predictions.mean(axis=0), 'That averages the trees that did see the row. Use the others.': [10, 20, 30], 'Divide by the number of trees that missed the row, not by all of them.': [0, 32 / 3, 38 / 3], 'A row that every tree saw has no prediction. Give it `np.nan`, not 0.': [0, 16, 19]})
