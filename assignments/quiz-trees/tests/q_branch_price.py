from otter.test_files import test_case
from treecheck.quiz import read_number
OK_FORMAT = False
name = 'q_branch_price'
points = 1
all_or_nothing = True

@test_case(name='the answer is well formed', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(q_branch_price):
    read_number(q_branch_price, name, '')
