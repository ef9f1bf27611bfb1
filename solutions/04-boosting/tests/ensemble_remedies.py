from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.solution import reference
from treecheck.typed import letter

OK_FORMAT = False
name = "ensemble_remedies"
points = 2
all_or_nothing = True


@test_case(name="one letter for each team", points=0)
def test_form(team_north, team_east, team_south, team_west):
    teams = {"north": team_north, "east": team_east, "south": team_south, "west": team_west}
    for team, answer in teams.items():
        answered(**{f"team_{team}": answer})
        assert letter(answer) in set("abcd"), f'Set `team_{team}` to one letter, "a" to "d".'


@test_case(name="the remedies fit the symptoms", hidden=True)
def test_remedies(team_north, team_east, team_south, team_west):
    assert letter(team_north) == reference.team_north, (
        "North's model misses even on its training rows. Is that bias or variance? Compare the two "
        "panels of stumps."
    )
    assert letter(team_east) == reference.team_east, (
        "East's model was once better than it is now. What have the recent rounds been fitting?"
    )
    assert letter(team_south) == reference.team_south, (
        "Can any model tell apart two of South's incidents that have identical features?"
    )
    assert letter(team_west) == reference.team_west, (
        "West's predictions depend on the sample. Is that bias or variance? Compare the two panels "
        "of deep trees."
    )
