from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import number, words
OK_FORMAT = False
name = 'depth_two_splits'
points = 3
COLUMNS = (*('cpu_pct', 'memory_pct', 'error_rate', 'request_volume_k', 'services_affected'), *('is_deploy_related', 'hour_of_day', 'on_call_experience_yrs'))

def column(answer):
    """The column meant by "request_volume_k", "Request volume" or "volume"; else None."""
    typed = set(words(answer))
    meant = [label for label in COLUMNS if typed and typed <= set(words(label))]
    return meant[0] if len(meant) == 1 else None

@test_case(name='three columns and two numbers', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(root_feature, root_threshold, left_feature, right_feature, slowest_leaf_minutes):
    names = {'root_feature': root_feature, 'left_feature': left_feature, 'right_feature': right_feature}
    numbers = {'root_threshold': root_threshold, 'slowest_leaf_minutes': slowest_leaf_minutes}
    answered(**names, **numbers)
    for label, answer in names.items():
        assert column(answer), f"`{label}` should be a column's name in quotes, but is {answer!r}."
    for label, answer in numbers.items():
        assert number(answer) is not None, f'`{label}` should be one number, but is {answer!r}.'
