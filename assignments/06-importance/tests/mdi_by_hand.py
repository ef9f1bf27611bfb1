from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import number
OK_FORMAT = False
name = 'mdi_by_hand'
points = 2
all_or_nothing = True

@test_case(name='two numbers', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(root_drop, hour_mdi):
    answered(root_drop=root_drop, hour_mdi=hour_mdi)
    assert number(root_drop) is not None, '`root_drop` must be a number.'
    share = number(hour_mdi)
    assert share is not None and 0 <= share <= 1, '`hour_mdi` must be a share between 0 and 1.'
