import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'node_drops'
points = 2
all_or_nothing = True

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(node_drops):
    nodes = pd.DataFrame([[1, 2, 0, 10.0, 7.0], [-1, -1, -2, 6.0, 3.0], [-1, -1, -2, 4.0, 3.0]], columns=['left', 'right', 'feature', 'rows', 'impurity'])
    got = call(node_drops, nodes)
    expect(got, [40, 0, 0], f'The worked example returned {got!r}; expected [40, 0, 0].', mistakes={'The leaves got a drop. Their children are given as -1, which NumPy reads as the last node, so set them to 0 yourself.': [40, -6, -12], 'Multiply each impurity by its number of rows before you subtract.': [1, 0, 0], "That is the drop per row. Do not divide by the node's rows.": [4, 0, 0], 'Return a number for every node, with 0 for each leaf.': [40]})
