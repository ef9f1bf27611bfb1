import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call
from treecheck.plots import panels
OK_FORMAT = False
name = 'linear_residuals'
points = 2
all_or_nothing = True

def showing(found, across, up):
    return next((panel for panel in found if panel.find(across, up, tol=1e-06)), None)

@test_case(name='a line through three points, with labels', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(plot_residuals):
    train = (pd.DataFrame({'x': [1, 2, 3]}), pd.Series([10, 20, 30]))
    test = (pd.DataFrame({'x': [4, 6]}), pd.Series([55, 58]))
    found = panels(call(plot_residuals, *train, *test))
    assert not showing(found, [40, 60], [-15, 2]), 'The residuals have the wrong sign. A residual is the actual value minus the predicted one.'
    assert not showing(found, [55, 58], [15, -2]), 'Put the predictions across, not the targets.'
    panel = showing(found, [40, 60], [15, -2])
    assert panel, 'When the training rows lie on y = 10x and the test rows are (4, 55) and (6, 58), the plot should show (40, 15) and (60, -2). Fit to the training rows, and plot the test rows.'
    assert panel.xlabel.strip() and panel.ylabel.strip(), 'The points are right. Now label both axes, with `ax.set_xlabel` and `ax.set_ylabel`.'
