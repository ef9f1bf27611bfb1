import numpy as np
from otter.test_files import test_case
from treecheck.compare import call
from treecheck.plots import panels
from treecheck.typed import mentions
OK_FORMAT = False
name = 'tradeoff_plot'
points = 2
all_or_nothing = True

def check_plot(plot_tradeoff, depths, squared_bias, variance, noise_sd, total):
    drawn = panels(call(plot_tradeoff, depths, squared_bias, variance, noise_sd))
    panel = next((panel for panel in drawn if panel.find(depths, squared_bias)), None)
    assert panel, 'No line shows `squared_bias` against `depths`. Pass `depths` as the x values.'
    assert panel.find(depths, variance), 'No line on the same axes shows `variance` by depth.'
    assert not panel.find(depths, total - noise_sd ** 2 + noise_sd), 'The test MSE line adds the noise SD itself. Square it: the other terms are squared too.'
    assert panel.find(depths, total), 'No line shows the expected test MSE. It has three parts, and `noise_sd` gives the third.'
    assert panel.xlabel.strip() and panel.ylabel.strip(), 'Label both axes.'
    assert panel.legend, 'The plot has no legend. Label each line, then call `ax.legend()`.'
    for values, accepted in ((squared_bias, ['bias', 'bias2']), (variance, ['variance', 'var']), (total, ['mse', 'error', 'total'])):
        assert mentions(panel.legend_label(panel.find(depths, values)), *accepted), 'The legend does not match the lines. Label them "squared bias", "variance" and "test MSE", each on its own line.'

@test_case(name='three labelled lines', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(plot_tradeoff):
    squared_bias, variance = (np.array([9.0, 5.0, 4.0]), np.array([1.0, 2.0, 6.0]))
    check_plot(plot_tradeoff, np.arange(1, 4), squared_bias, variance, 3, np.array([19, 16, 19]))
