import numpy as np
from otter.test_files import test_case
from treecheck.plots import panels
from treecheck.probes import call_apart
OK_FORMAT = False
name = 'split_sse_plot'
points = 2
all_or_nothing = True

def curve(plot_split_sse, x, y, thresholds, totals, known):
    """The panel that shows `totals`, with `sse` read from `known` if the student's own fails."""

    def showing(plot):
        return next((panel for panel in panels(plot) if panel.find(thresholds, totals)), None)
    standins = {'sse': lambda group: known.get(tuple(sorted(group)), np.nan)}
    return showing(call_apart(plot_split_sse, standins, showing, x, y, thresholds))

@test_case(name='the worked example, with labels', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(plot_split_sse):
    x, y, thresholds = (np.array([1, 2, 3, 4]), np.array([1, 2, 6, 8]), np.array([2.5, 3.5]))
    known = {(1, 2): 0.5, (6, 8): 2, (1, 2, 6): 14, (8,): 0, (1, 2, 6, 8): 32.75}
    panel = curve(plot_split_sse, x, y, thresholds, [2.5, 14], known)
    assert panel, "With `x = [1, 2, 3, 4]`, `y = [1, 2, 6, 8]` and the thresholds 2.5 and 3.5, the plot should show (2.5, 2.5) and (3.5, 14). Add the two children's SSE, with no weights."
    assert panel.xlabel.strip() and panel.ylabel.strip(), 'The curve is right. Now label both axes, with `ax.set_xlabel` and `ax.set_ylabel`.'
