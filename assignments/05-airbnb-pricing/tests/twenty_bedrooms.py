import re
from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import number
OK_FORMAT = False
name = 'twenty_bedrooms'
points = 2

def dollars(answer):
    if isinstance(answer, str):
        answer = re.sub('(/|per|a) ?night\\.?|us(?=\\$)|\\\\', '', answer[:100].lower())
    return number(answer)

@test_case(name='both prices are numbers', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(linear_price, tree_price):
    answered(linear_price=linear_price, tree_price=tree_price)
    for label, price in {'linear_price': linear_price, 'tree_price': tree_price}.items():
        assert dollars(price) is not None, f'`{label}` is {price!r}. Give one number of dollars.'
