import pandas as pd
from otter.test_files import test_case
from sklearn.model_selection import KFold
from treecheck.compare import call, close
OK_FORMAT = False
name = 'choose_alpha'
points = 4
all_or_nothing = True

def chosen(choose_alpha, X, y, cv):
    """An answer may be written for DataFrames or for arrays."""
    try:
        return call(choose_alpha, X, y, cv)
    except (KeyError, TypeError, IndexError, pd.errors.InvalidIndexError) as error:
        try:
            return call(choose_alpha, X.to_numpy(), y.to_numpy(), cv)
        except AttributeError:
            raise error from None

def among(alpha, alphas):
    return any((close(alpha, other) for other in alphas))

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(choose_alpha):
    got = chosen(choose_alpha, pd.DataFrame({'x': [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24]), KFold(2))
    tried = f'On the toy table `choose_alpha` returned {got!r}; expected 0 or 2.'
    assert not close(got, 100), f"{tried} That alpha has the highest error: check the score's sign."
    assert among(got, [0, 2]), f'{tried} Return the alpha itself, as one number.'
