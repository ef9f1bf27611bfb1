from otter.test_files import test_case
from treecheck.quiz import read_number
OK_FORMAT = False
name = 'q_hidden_in_pair'
points = 1
all_or_nothing = True

@test_case(name='the answer is well formed', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(q_hidden_in_pair):
    read_number(q_hidden_in_pair, name, '')
