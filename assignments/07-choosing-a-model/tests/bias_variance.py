import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'bias_variance'
points = 2
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(bias_variance):
    got = call(bias_variance, np.array([[1.0, 4.0], [3.0, 8.0]]), np.array([1.0, 9.0]))
    expect(got, (5, 2.5), f'The worked example returned {got!r}; expected the pair (5, 2.5).', mistakes={'The two numbers are swapped. Return the squared bias first.': (2.5, 5), 'The variance is too large. Divide by the number of rows (`ddof=0`); pandas divides by one fewer unless told.': (5, 5), "Square each column's gap before you average. Otherwise a gap upwards at one input cancels a gap downwards at another.": (1, 2.5), "Your first number is the whole squared error, variance included. Average each column's predictions before you compare with the truth.": (7.5, 2.5), 'That is the variance of the whole table. Take it within each column.': (5, 6.5), 'That is the variance along each row. Take it down each column.': (5, 4.25)})
