import re
from otter.test_files import test_case
from treecheck.compare import call
from treecheck.plots import panels
OK_FORMAT = False
name = 'oob_plot'
points = 2
all_or_nothing = True

def is_of_scores(label):
    label = label.lower()
    return re.search('oob|\\br\\W*[2²]|score', label) and (not re.search('tree|estimator|size', label))

def check(plot_oob, sizes, scores):
    drawn = panels(call(plot_oob, sizes, scores))
    panel = next((panel for panel in drawn if panel.find(sizes, scores)), None)
    if panel is None:
        assert not any((panel.find(scores, sizes) for panel in drawn)), 'The axes are the wrong way round: sizes go across and scores go up.'
        assert not any((panel.find(range(len(sizes)), scores) for panel in drawn)), 'The scores are drawn against 0, 1, 2 and so on. Pass the sizes as x.'
        raise AssertionError('No line shows these scores against these sizes. Draw the two arguments, and return the `ax` that you drew them on.')
    assert panel.xlabel.strip() and panel.ylabel.strip(), 'The curve is right. Now label both axes, with `ax.set_xlabel` and `ax.set_ylabel`.'
    assert is_of_scores(panel.ylabel) or not is_of_scores(panel.xlabel), 'The labels are the wrong way round: the x-axis shows the number of trees.'

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(plot_oob):
    check(plot_oob, [10, 40], [0.5, 0.7])
