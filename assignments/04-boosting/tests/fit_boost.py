import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import library_calls
OK_FORMAT = False
name = 'fit_boost'
points = 4
all_or_nothing = True
MISTAKES = {'The first tree went in at full strength. Scale it by `rate`.': [[-10, 10], [0, 0]], 'Both trees saw the same residuals. Update them in each round.': [[-10, 10], [-10, 10]], 'Both items are the same tree. Make a new one in each round.': [[-5, 5], [-5, 5]], 'The first tree was fitted to `y` itself. Subtract the start.': [[10, 30], [5, 15]]}

def boost(fit_boost, X, *args):
    """The start, and each tree's predictions for the training rows, where tied splits agree."""
    got = call(fit_boost, X, *args)
    try:
        start, trees = got
        return (start, [tree.predict(X) for tree in trees])
    except (TypeError, ValueError, AttributeError):
        raise AssertionError('Return a pair: the starting prediction, and a list of the fitted trees.') from None

def refuse_the_library(fit_boost, *args):
    used = library_calls(fit_boost, *args)
    assert not any(('GradientBoosting' in routine for routine in used)), "Write the loop yourself, without scikit-learn's gradient boosting."

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(fit_boost):
    args = (pd.DataFrame({'x': [1.0, 2.0]}), pd.Series([10.0, 30.0]), 2, 0.5, 1)
    start, got = boost(fit_boost, *args)
    expect(start, 20, f'The starting prediction is {start!r}; expected the single number 20.')
    expect(got, [[-10, 10], [-5, 5]], f'The trees predict {got!r}; expected [-10, 10], [-5, 5].', mistakes=MISTAKES)
    refuse_the_library(fit_boost, *args)
