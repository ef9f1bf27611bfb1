from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.solution import reference
from treecheck.typed import mentions

OK_FORMAT = False
name = "regularisers"
points = 3

SPELLINGS = {
    "up": ["up", "raise", "increase", "higher"],
    "down": ["down", "lower", "decrease", "reduce"],
    "neither": ["neither", "none"],
}


def direction(answer):
    """The one direction that the answer names, or None."""
    named = [way for way, spellings in SPELLINGS.items() if mentions(answer, *spellings)]
    return "neither" if "neither" in named else named[0] if len(named) == 1 else None


def check_form(**answers):
    answered(**answers)
    for setting, answer in answers.items():
        assert direction(answer), f'`{setting}` must be "up", "down" or "neither", in quotes.'


@test_case(name="the first group is filled in", points=0)
def test_others_form(turn_lasso_alpha, turn_neighbours, turn_bandwidth, turn_knots, turn_dropout):
    check_form(
        turn_lasso_alpha=turn_lasso_alpha,
        turn_neighbours=turn_neighbours,
        turn_bandwidth=turn_bandwidth,
        turn_knots=turn_knots,
        turn_dropout=turn_dropout,
    )


@test_case(name="the second group is filled in", points=0)
def test_tree_form(turn_max_depth, turn_min_samples_leaf, turn_ccp_alpha):
    check_form(
        turn_max_depth=turn_max_depth,
        turn_min_samples_leaf=turn_min_samples_leaf,
        turn_ccp_alpha=turn_ccp_alpha,
    )


@test_case(name="the third group is filled in", points=0)
def test_ensembles_form(turn_forest_trees, turn_boosting_trees):
    check_form(turn_forest_trees=turn_forest_trees, turn_boosting_trees=turn_boosting_trees)


@test_case(name="models that are not trees", hidden=True)
def test_others(turn_lasso_alpha, turn_neighbours, turn_bandwidth, turn_knots, turn_dropout):
    assert direction(turn_lasso_alpha) == reference.turn_lasso_alpha, (
        "Look again at the plot of the lasso's coefficients. At which end is the model simplest?"
    )
    assert direction(turn_neighbours) == reference.turn_neighbours, (
        "Picture the fit with one neighbour, then with every row as a neighbour. Which is flat?"
    )
    assert direction(turn_bandwidth) == reference.turn_bandwidth, (
        "Picture a bandwidth so wide that every row counts equally. How flexible is that fit?"
    )
    assert direction(turn_knots) == reference.turn_knots, (
        "Each knot is one more place where a spline can change its shape. What would a knot at "
        "every row allow?"
    )
    assert direction(turn_dropout) == reference.turn_dropout, (
        "Can a network memorise its rows more easily with all of its units, or with some missing?"
    )


@test_case(name="one tree", hidden=True)
def test_tree(turn_max_depth, turn_min_samples_leaf, turn_ccp_alpha):
    assert direction(turn_max_depth) == reference.turn_max_depth, (
        "Look again at the fits in parallel worlds. At which depth do they scatter most?"
    )
    assert direction(turn_min_samples_leaf) == reference.turn_min_samples_leaf, (
        "`min_samples_leaf` is a floor, not a ceiling. Which value lets a leaf memorise one row?"
    )
    assert direction(turn_ccp_alpha) == reference.turn_ccp_alpha, (
        "`ccp_alpha` is the price of a leaf. What happens to the tree as leaves get dearer?"
    )


@test_case(name="ensembles", hidden=True)
def test_ensembles(turn_forest_trees, turn_boosting_trees):
    assert direction(turn_forest_trees) == reference.turn_forest_trees, (
        "A forest's trees are all grown in the same way and then averaged. Does the number that "
        "you average change what the average aims at?"
    )
    assert direction(turn_boosting_trees) == reference.turn_boosting_trees, (
        "Each boosted tree is fitted to the errors that are left. What is left to fit after "
        "thousands of rounds?"
    )
