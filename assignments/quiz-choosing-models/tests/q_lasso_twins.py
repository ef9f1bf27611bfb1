from otter.test_files import test_case
from treecheck.quiz import read_choice
OK_FORMAT = False
name = 'q_lasso_twins'
points = 1
all_or_nothing = True

@test_case(name='the answer is well formed', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(q_lasso_twins):
    read_choice(q_lasso_twins, name, 4)
