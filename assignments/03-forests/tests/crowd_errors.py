import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'crowd_errors'
points = 2
all_or_nothing = True

def mistakes(guesses, truth):
    guesses = np.asarray(guesses)
    members = np.mean((guesses - truth) ** 2)
    median = np.median(guesses)
    return {"The crowd's guess is the mean here, not the median.": [members, (median - truth) ** 2, np.mean((guesses - median) ** 2)], 'The disagreement divides by the number of guesses, not by one less as pandas does.': [members, (guesses.mean() - truth) ** 2, guesses.var(ddof=1)]}

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(crowd_errors):
    got = call(crowd_errors, [7, 10, 16], 10)
    message = f'`crowd_errors([7, 10, 16], 10)` returned {got!r}; expected (15, 1, 14).'
    expect(got, [15, 1, 14], message, mistakes([7, 10, 16], 10))
