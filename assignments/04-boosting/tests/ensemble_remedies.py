from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import letter
OK_FORMAT = False
name = 'ensemble_remedies'
points = 2
all_or_nothing = True

@test_case(name='one letter for each team', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(team_north, team_east, team_south, team_west):
    teams = {'north': team_north, 'east': team_east, 'south': team_south, 'west': team_west}
    for team, answer in teams.items():
        answered(**{f'team_{team}': answer})
        assert letter(answer) in set('abcd'), f'Set `team_{team}` to one letter, "a" to "d".'
