import re
from otter.test_files import test_case
from treecheck.compare import call, close
from treecheck.plots import panels
OK_FORMAT = False
name = 'rate_plot'
points = 2
all_or_nothing = True

def check(plot_rates, curves):
    drawn = panels(call(plot_rates, curves))
    panel = max(drawn, key=lambda panel: len(panel.series))
    lines = {}
    for rate, errors in curves.items():
        lines[rate] = panel.find(range(1, len(errors) + 1), errors)
        assert lines[rate] or not panel.find(range(len(errors)), errors), 'The lines start at round 0. The first error comes after round 1.'
        assert lines[rate], 'A curve is missing. Draw every one on the same `ax`, and return it.'
    assert panel.legend, 'Add a legend, so that a reader can tell the rates apart.'
    for rate, line in lines.items():
        text = panel.legend_label(line)
        assert any((close(float(found), rate) for found in re.findall('\\d*\\.?\\d+', text))), "The legend must give each line's own rate, as a decimal number."
    assert re.search('round|tree|iteration|estimator|stage', panel.xlabel.lower()), 'Give the x-axis a label that mentions rounds or trees.'
    assert re.search('rmse|error', panel.ylabel.lower()), 'Give the y-axis a label that mentions RMSE.'

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(plot_rates):
    check(plot_rates, {0.05: [9, 8, 7], 0.5: [6, 4, 5]})
