from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'oob_plateau'
points = 2
all_or_nothing = True
POSITION = 'That is a position in the list. Return the size at that position.'
FIRST_VISIT = 'That is where the curve first comes close. It must also stay close.'

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(plateau):
    got = call(plateau, [10, 20, 30, 40, 50], [0.6, 0.79, 0.75, 0.81, 0.8], 0.02)
    expect(got, 40, f'`plateau` returned {got!r} on the example; expected the size 40.', {POSITION: 3, FIRST_VISIT: 20})
