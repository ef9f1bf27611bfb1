from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'left_out_chance'
points = 1
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(left_out_chance):
    got = call(left_out_chance, 3, 2)
    expect(got, 4 / 9, f'`left_out_chance(3, 2)` returned {got!r}; expected 4/9, about 0.444.', mistakes={'5/9 is the chance of being in the sample. We want the opposite.': 5 / 9, '8/27 is the chance for three draws from three rows. Use `draws` too.': 8 / 27, '1/3 is the chance without replacement. Here a row can be drawn again.': 1 / 3})
