from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.solution import reference
from treecheck.typed import letters

OK_FORMAT = False
name = "linear_virtues"
points = 2
all_or_nothing = True

ADVICE = {
    "b": "A coefficient compares different listings. Does it say what a change would cause?",
    "c": "Try `LinearRegression` on a table with a NaN in it, and then a forest.",
    "e": "Look again at the 20-bedroom quotes. Which model stayed within the training prices?",
}


@test_case(name="letters from A to F", points=0)
def test_form(sound_claims):
    answered(sound_claims=sound_claims)
    chosen = letters(sound_claims)
    assert chosen and chosen <= set("abcdef"), (
        f"`sound_claims` is {sound_claims!r}. Give letters from A to F, in quotes, each once."
    )


@test_case(name="the sound claims", hidden=True)
def test_claims(sound_claims):
    chosen, sound = letters(sound_claims) or set(), letters(reference.sound_claims)
    for claim, advice in ADVICE.items():
        assert claim not in chosen, advice
    assert chosen == sound, (
        "At least one sound claim is missing. For each, ask what a handful of coefficients can do "
        "that thousands of leaves cannot."
    )
