from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import letters
OK_FORMAT = False
name = 'linear_virtues'
points = 2
all_or_nothing = True

@test_case(name='letters from A to F', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(sound_claims):
    answered(sound_claims=sound_claims)
    chosen = letters(sound_claims)
    assert chosen and chosen <= set('abcdef'), f'`sound_claims` is {sound_claims!r}. Give letters from A to F, in quotes, each once.'
