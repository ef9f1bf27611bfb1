import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close
from treecheck.plots import panels
from treecheck.typed import words
OK_FORMAT = False
name = 'importance_plot'
points = 2
all_or_nothing = True

def check_plot(plot_importance, importances, measure):
    plot = call(plot_importance, importances, measure)
    panel = panels(plot)[0]
    bars = [bar for s in panel.series if s.kind == 'bars' for bar in zip(s.x, s.y, strict=True)]
    assert close(sorted((length for _, length in bars)), np.sort(importances)), 'The bars do not show the values of `importances`. On a new figure, draw one bar for each feature, at its own value, negative or not.'
    for place, length in bars:
        beside = [words(label) for tick, label in panel.ticks['y'] if abs(tick - place) < 0.45]
        assert beside == [words((importances - length).abs().idxmin())], "A bar does not have its own feature's name beside it on the y-axis. Use `barh`, and sort the names together with the values."
    from_the_bottom = sorted(bars, reverse=panel.upside_down)
    assert close([length for _, length in from_the_bottom], np.sort(importances)), 'The bars are not in order with the highest at the top. `barh` starts from the bottom.'
    assert set(words(measure)) <= set(words(panel.xlabel)), 'Label the x-axis with `measure`.'

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(plot_importance):
    check_plot(plot_importance, pd.Series({'a': 0.2, 'b': 0.7, 'c': 0.1}), 'MDI')
