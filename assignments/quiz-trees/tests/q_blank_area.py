from otter.test_files import test_case
from treecheck.quiz import read_number
OK_FORMAT = False
name = 'q_blank_area'
points = 1
all_or_nothing = True

@test_case(name='the answer is well formed', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(q_blank_area):
    read_number(q_blank_area, name, 'dollars')
