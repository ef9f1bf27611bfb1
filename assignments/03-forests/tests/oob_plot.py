import re
from otter.test_files import test_case
from treecheck.compare import call
from treecheck.plots import panels
from treecheck.typed import words
OK_FORMAT = False
name = 'oob_plot'
points = 2
all_or_nothing = True

def check(plot_oob, sizes, scores):
    drawn = panels(call(plot_oob, sizes, scores))
    panel = next((panel for panel in drawn if panel.find(sizes, scores)), None)
    if panel is None:
        assert not any((panel.find(scores, sizes) for panel in drawn)), 'The axes are the wrong way round: sizes go across and scores go up.'
        assert not any((panel.find(range(len(sizes)), scores) for panel in drawn)), 'The scores are drawn against 0, 1, 2 and so on. Pass the sizes as x.'
        raise AssertionError('No line shows these scores against these sizes. Draw the two arguments, and return the `ax` that you drew them on.')
    assert re.search('tree|estimator|forest|size', panel.xlabel.lower()), 'Give the x-axis a label that mentions trees.'
    assert re.search('oob|outofbag|r2|rsquare|score', ''.join(words(panel.ylabel))), 'Give the y-axis a label that mentions the OOB score or R².'

@test_case(name='the worked example', points=0, success_message='Only the form of your answer was checked. Hidden cases decide the points.')
def test_example(plot_oob):
    check(plot_oob, [10, 40], [0.5, 0.7])
