from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import letters
OK_FORMAT = False
name = 'forest_claims'
points = 2
all_or_nothing = True

def chosen(true_claims):
    answered(true_claims=true_claims)
    found = letters(true_claims)
    assert found and found <= set('abcdefg'), 'Give letters from a to g, written like "a, c".'
    return found

@test_case(name='letters from a to g', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(true_claims):
    chosen(true_claims)
