from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'variance_floor'
points = 2
SQUARED = '`variance` is already σ². Do not square it again.'
TOO_FEW = 'That is one tree too few to reach the target. Round up.'

@test_case(name='forest_variance on the worked example', points=0)
def test_variance_example(forest_variance):
    got = call(forest_variance, 64, 0.25, 4)
    expect(got, 28, f'`forest_variance(64, 0.25, 4)` returned {got!r}; expected 28.', {SQUARED: 28 * 64})

@test_case(name='trees_needed on the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_needed_example(trees_needed):
    got = call(trees_needed, 64, 0.25, 21)
    expect(got, 10, f'`trees_needed(64, 0.25, 21)` returned {got!r}; expected 10.', {TOO_FEW: 9})
