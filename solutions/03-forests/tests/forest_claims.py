from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.solution import reference
from treecheck.typed import letters

OK_FORMAT = False
name = "forest_claims"
points = 2
all_or_nothing = True

ADVICE = {
    "a": "Look again at the right-hand end of your OOB curve. What do extra trees do to it?",
    "b": "Work out the variance formula for a high correlation, with one tree and with ten.",
    "c": "Work out the variance formula for 25 and for 100 trees, with a floor and without one.",
    "d": "Which trees make a row's out-of-bag prediction: those that saw it, or the others?",
    "e": "Check how many features the regressor offers each split by default.",
    "f": "Compare both the floor and the squared bias for the two simulated forests.",
    "g": "Check how often the features on offer are drawn: once per tree, or once per split?",
}


def chosen(true_claims):
    answered(true_claims=true_claims)
    found = letters(true_claims)
    assert found and found <= set("abcdefg"), 'Give letters from a to g, written like "a, c".'
    return found


@test_case(name="letters from a to g", points=0)
def test_form(true_claims):
    chosen(true_claims)


@test_case(name="the true claims, and no others", hidden=True)
def test_claims(true_claims):
    misjudged = chosen(true_claims) ^ letters(reference.true_claims)
    assert not misjudged, ADVICE[min(misjudged)]
