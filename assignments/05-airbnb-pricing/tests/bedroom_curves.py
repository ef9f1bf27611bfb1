import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close
from treecheck.plots import panels
from treecheck.typed import mentions
OK_FORMAT = False
name = 'bedroom_curves'
points = 3
all_or_nothing = True

def drawn(plot_bedroom_curves, models, listing, bedrooms, edge):
    panel = panels(call(plot_bedroom_curves, models, listing, bedrooms, edge))[0]
    assert mentions(panel.xlabel, 'bedroom'), 'Label the x axis with the word "bedrooms".'
    assert mentions(panel.ylabel, 'price'), 'Label the y axis with the word "price".'
    assert all((any((mentions(entry, model) for entry in panel.legend)) for model in models)), 'The legend should name every model. Give each line a `label`, and call `ax.legend()`.'
    assert any((len(line.x) > 1 and close(line.x, [edge] * len(line.x)) for line in panel.series)), 'There is no vertical line at `edge`. Draw it with `ax.axvline(edge)`.'
    return panel

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(plot_bedroom_curves):
    from sklearn.linear_model import LinearRegression
    X = pd.DataFrame({'bedrooms': [1, 2, 3]})
    models = {'linear': LinearRegression().fit(X, [110, 140, 170])}
    panel = drawn(plot_bedroom_curves, models, X.head(1), [1, 2, 4], 3)
    assert panel.find([1, 2, 4], [110, 140, 200]), 'For the example, no line passes through (1, 110), (2, 140) and (4, 200). The counts go on the x axis, and the predictions on the y axis.'
