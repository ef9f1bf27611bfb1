from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.solution import reference
from treecheck.typed import letters

OK_FORMAT = False
name = "three_clients"
points = 3

MODELS, REASONS = set("abcd"), set("efgh")


@test_case(name="a model and a reason for each client", points=0)
def test_form(insurer_choice, music_app_choice, clinic_choice):
    answers = {
        "insurer_choice": insurer_choice,
        "music_app_choice": music_app_choice,
        "clinic_choice": clinic_choice,
    }
    answered(**answers)
    for client, answer in answers.items():
        chosen = letters(answer) or set()
        assert len(chosen & MODELS) == len(chosen & REASONS) == 1, (
            f'`{client}` needs one letter from a to d and one from e to h, such as "b, f".'
        )


def agrees(answer, key, options):
    return (letters(answer) or set()) & options == letters(key) & options


@test_case(name="the insurer", hidden=True)
def test_insurer(insurer_choice):
    assert agrees(insurer_choice, reference.insurer_choice, MODELS), (
        "Could the insurer state that model's decision in one line, with each risk factor "
        "counting the same for everyone? Picture it fitted to tens of thousands of rows."
    )
    assert agrees(insurer_choice, reference.insurer_choice, REASONS), (
        "The insurer's model is right, but not the reason. What does the regulator ask for?"
    )


@test_case(name="the music app", hidden=True)
def test_music_app(music_app_choice):
    assert agrees(music_app_choice, reference.music_app_choice, MODELS), (
        "The music app needs a model that picks out unknown combinations of habits unaided, and "
        "does so without memorising its rows."
    )
    assert agrees(music_app_choice, reference.music_app_choice, REASONS), (
        "The music app's model is right, but not the reason. What does nobody there know yet?"
    )


@test_case(name="the clinic", hidden=True)
def test_clinic(clinic_choice):
    assert agrees(clinic_choice, reference.clinic_choice, MODELS), (
        "The clinic needs a model that can use a chart with blanks as it stands, and does so "
        "without memorising its rows."
    )
    assert agrees(clinic_choice, reference.clinic_choice, REASONS), (
        "The clinic's model is right, but not the reason. What is unusual about its charts?"
    )
