from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import letters
OK_FORMAT = False
name = 'three_clients'
points = 3
MODELS, REASONS = (set('abcd'), set('efgh'))

@test_case(name='a model and a reason for each client', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(insurer_choice, music_app_choice, clinic_choice):
    answers = {'insurer_choice': insurer_choice, 'music_app_choice': music_app_choice, 'clinic_choice': clinic_choice}
    answered(**answers)
    for client, answer in answers.items():
        chosen = letters(answer) or set()
        assert len(chosen & MODELS) == len(chosen & REASONS) == 1, f'`{client}` needs one letter from a to d and one from e to h, such as "b, f".'
