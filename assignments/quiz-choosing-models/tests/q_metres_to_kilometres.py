from otter.test_files import test_case
from treecheck.quiz import read_choices
OK_FORMAT = False
name = 'q_metres_to_kilometres'
points = 1
all_or_nothing = True

@test_case(name='the answer is well formed', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(q_metres_to_kilometres):
    read_choices(q_metres_to_kilometres, name, 5)
