from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import letters
OK_FORMAT = False
name = 'importance_claims'
points = 2
all_or_nothing = True

@test_case(name='a choice of letters', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(sound_claims):
    answered(sound_claims=sound_claims)
    assert letters(sound_claims), 'Give one or more letters from a to h, as in "a, b".'
