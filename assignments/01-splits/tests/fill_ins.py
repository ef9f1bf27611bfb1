from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import words
OK_FORMAT = False
name = 'fill_ins'
points = 2

@test_case(name='both are words', points=0, success_message='Only the form of your answer was checked. Hidden cases decide the points.')
def test_form(criterion, leaf_prediction):
    answered(criterion=criterion, leaf_prediction=leaf_prediction)
    for label, answer in (('criterion', criterion), ('leaf_prediction', leaf_prediction)):
        assert words(answer), f'`{label}` should be a few words in quotes, but is {answer!r}.'
