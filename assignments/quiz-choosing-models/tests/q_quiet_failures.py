from otter.test_files import test_case
from treecheck.quiz import read_choices
OK_FORMAT = False
name = 'q_quiet_failures'
points = 1
all_or_nothing = True

@test_case(name='the answer is well formed', points=0, success_message='Only the form of your answer was checked. Hidden cases decide the points.')
def test_form(q_quiet_failures):
    read_choices(q_quiet_failures, name, 5)
