from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import number
OK_FORMAT = False
name = 'tree_parts'
points = 2

@test_case(name='four numbers', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(leaf_count, internal_count, tree_depth, routed_minutes):
    answers = {'leaf_count': leaf_count, 'internal_count': internal_count, 'tree_depth': tree_depth, 'routed_minutes': routed_minutes}
    answered(**answers)
    for label, answer in answers.items():
        assert number(answer) is not None, f'`{label}` should be one number, but is {answer!r}.'
