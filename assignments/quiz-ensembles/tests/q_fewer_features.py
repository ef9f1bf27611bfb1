from otter.test_files import test_case
from treecheck.quiz import read_choices
OK_FORMAT = False
name = 'q_fewer_features'
points = 1
all_or_nothing = True

@test_case(name='the answer is well formed', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(q_fewer_features):
    read_choices(q_fewer_features, name, 5)
