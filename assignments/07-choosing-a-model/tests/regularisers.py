from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import mentions
OK_FORMAT = False
name = 'regularisers'
points = 3
SPELLINGS = {'up': ['up', 'raise', 'increase', 'higher'], 'down': ['down', 'lower', 'decrease', 'reduce'], 'neither': ['neither', 'none']}

def direction(answer):
    """The one direction that the answer names, or None."""
    named = [way for way, spellings in SPELLINGS.items() if mentions(answer, *spellings)]
    return 'neither' if 'neither' in named else named[0] if len(named) == 1 else None

def check_form(**answers):
    answered(**answers)
    for setting, answer in answers.items():
        assert direction(answer), f'`{setting}` must be "up", "down" or "neither", in quotes.'

@test_case(name='the first group is filled in', points=0)
def test_others_form(turn_lasso_alpha, turn_neighbours, turn_bandwidth, turn_knots, turn_dropout):
    check_form(turn_lasso_alpha=turn_lasso_alpha, turn_neighbours=turn_neighbours, turn_bandwidth=turn_bandwidth, turn_knots=turn_knots, turn_dropout=turn_dropout)

@test_case(name='the second group is filled in', points=0)
def test_tree_form(turn_max_depth, turn_min_samples_leaf, turn_ccp_alpha):
    check_form(turn_max_depth=turn_max_depth, turn_min_samples_leaf=turn_min_samples_leaf, turn_ccp_alpha=turn_ccp_alpha)

@test_case(name='the third group is filled in', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_ensembles_form(turn_forest_trees, turn_boosting_trees):
    check_form(turn_forest_trees=turn_forest_trees, turn_boosting_trees=turn_boosting_trees)
