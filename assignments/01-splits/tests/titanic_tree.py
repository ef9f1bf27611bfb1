import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'titanic_tree'
points = 2
all_or_nothing = True

@test_case(name='four made-up passengers', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(survival_accuracy):
    train = pd.DataFrame({'pclass': [1, 3, 1, 3], 'survived': [1, 1, 0, 0], 'sex': ['female', 'female', 'male', 'male'], 'age': [30.0, 20.0, 30.0, 20.0], 'sibsp': 0, 'parch': 0})
    got = call(survival_accuracy, train, train.assign(survived=[1, 1, 0, 1]), ['age', 'sex'], 1)
    tried = f'With a tree that is right about 3 of 4 test passengers, you returned {got!r}.'
    expect(got, 0.75, f'{tried} Expected 0.75.', mistakes={f'{tried} Fit on `train` alone, and score on `test`.': 1, f'{tried} Return a share from 0 to 1, not a percentage.': 75})
