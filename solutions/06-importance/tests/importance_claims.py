from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.solution import reference
from treecheck.typed import letters

OK_FORMAT = False
name = "importance_claims"
points = 2
all_or_nothing = True


@test_case(name="a choice of letters", points=0)
def test_form(sound_claims):
    answered(sound_claims=sound_claims)
    assert letters(sound_claims), 'Give one or more letters from a to h, as in "a, b".'


@test_case(name="the claims that follow", hidden=True)
def test_claims(sound_claims):
    advice = {
        "a": "Compare MDI with the share of splits in the forest's table. What does MDI add up?",
        "b": "What exactly does a shuffle of held-out rows measure about a fitted model?",
        "c": "Think of the responders. Does ranking first say what a change would do?",
        "d": "Think of the ticket number. What does MDI make of a column with many values?",
        "e": "Compare the ticket number's drops on the training and test rows. Why do they differ?",
        "f": "Think of the twins. Can a column be related to price and yet be little used?",
        "g": "Which question does refitting without a column answer, and on what condition?",
        "h": "What would the MDIs add up to in a forest fitted to pure noise?",
    }
    misjudged = (letters(sound_claims) or frozenset()) ^ letters(reference.sound_claims)
    assert not misjudged, advice[min(misjudged)]
