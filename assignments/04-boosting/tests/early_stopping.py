from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'early_stopping'
points = 3
all_or_nothing = True

def mistakes(best, last):
    return {'Rounds count from 1, but positions in a list count from 0.': (best - 1, last - 1), 'That waits one round too long. Stop once `patience` rounds have failed.': (best, last + 1), 'The pair is the wrong way round: the best round comes first.': (last, best)}

@test_case(name='the worked examples', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_examples(stop_early):
    for patience, want in [(2, (2, 4)), (3, (5, 5))]:
        got = call(stop_early, [9, 7, 8, 7, 5], patience)
        message = f'`stop_early([9, 7, 8, 7, 5], {patience})` returned {got!r}; expected {want}.'
        expect(got, want, message, mistakes(*want))
