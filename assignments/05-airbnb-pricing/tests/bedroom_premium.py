import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'bedroom_premium'
points = 2
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(bedroom_premium):
    model = {'bedrooms': 20.0, 'borough_Manhattan': 40.0, 'bedrooms_x_borough_Manhattan': 15.0}
    got = call(bedroom_premium, pd.Series(model), 'Manhattan')
    expect(got, 35, f'For the example in Manhattan, `bedroom_premium` returned {got!r}; expected 35.', mistakes={'That is the interaction alone: how much more a bedroom is worth here than in the baseline borough. What else grows with `bedrooms`?': 15, 'That includes `borough_Manhattan`, which is paid whatever the number of bedrooms.': 75})
