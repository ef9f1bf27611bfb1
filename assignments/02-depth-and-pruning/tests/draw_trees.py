import re
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call
from treecheck.plots import panels
OK_FORMAT = False
name = 'draw_trees'
points = 2
all_or_nothing = True

def drawing(draw_tree, X, y, depth):
    """The fitted tree, and the (column, threshold) of every question in the picture."""
    got = call(draw_tree, X, y, depth)
    assert isinstance(got, tuple | list) and len(got) == 2 and hasattr(got[0], 'predict'), '`draw_tree` should return two things, the fitted tree first: `return tree, ax`.'
    boxes = '\n'.join((text for panel in panels(got[1]) for text in panel.texts))
    return (got[0], [(column, float(at)) for column, at in re.findall('(\\S+) <= ([\\d.]+)', boxes)])

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(draw_tree):
    _, questions = drawing(draw_tree, pd.DataFrame({'x': [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24]), 1)
    assert questions, 'No tree is drawn on the axes that you return. Pass `ax=ax` to `plot_tree`.'
    assert questions[0][0] == 'x', f'The top box asks about `{questions[0][0]}`; expected `x`. Give `plot_tree` the columns of the `X` that you are passed, as `feature_names`.'
    assert questions == [('x', 5)], 'At depth 1 the toy tree should ask one question, `x <= 5.0`. Is `depth` the `max_depth` of the model?'
