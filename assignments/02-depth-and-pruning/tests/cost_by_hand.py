from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import number
OK_FORMAT = False
name = 'cost_by_hand'
points = 2
all_or_nothing = True

@test_case(name='three numbers', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(two_leaf_cost, kept_leaves, root_alpha):
    answers = {'two_leaf_cost': two_leaf_cost, 'kept_leaves': kept_leaves, 'root_alpha': root_alpha}
    answered(**answers)
    for label, answer in answers.items():
        assert number(answer) is not None, f'`{label}` should be one number, but is {answer!r}.'
