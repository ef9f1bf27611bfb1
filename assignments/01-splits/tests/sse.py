from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'sse'
points = 2
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(sse):
    got = call(sse, [1, 2, 6])
    expect(got, 14, f'`sse([1, 2, 6])` returned {got!r}; expected 4 + 1 + 9 = 14.', mistakes={'`sse([1, 2, 6])` returned the mean of the squared errors. Add them up instead.': 14 / 3})
