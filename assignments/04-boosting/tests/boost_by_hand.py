import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import number
OK_FORMAT = False
name = 'boost_by_hand'
points = 2

def four_numbers(**answer):
    answered(**answer)
    typed, = answer.values()
    typed = typed.strip('[]() ').split(',') if isinstance(typed, str) else typed
    listed = isinstance(typed, list | tuple | np.ndarray | pd.Series)
    values = [number(value) for value in typed] if listed else []
    assert len(values) == 4 and None not in values, 'Give a list of four numbers, one per incident.'
    return values

@test_case(name='four numbers each', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(after_one, after_two):
    four_numbers(after_one=after_one)
    four_numbers(after_two=after_two)
