import io
from types import SimpleNamespace

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from matplotlib.text import Annotation
from sklearn.tree import DecisionTreeRegressor, plot_tree

from autograder.sandbox.figures import size_boxes_on_demand

TREE = DecisionTreeRegressor().fit([[1], [2], [3], [4]], [1, 5, 2, 900])


@pytest.fixture
def spared(monkeypatch):
    for name in ("get_bbox_patch", "update_bbox_position_size"):
        monkeypatch.setattr(Annotation, name, getattr(Annotation, name))  # put back afterwards
    module = SimpleNamespace(plot_tree=plot_tree)
    size_boxes_on_demand(module)
    return module.plot_tree


def drawn(plot, **options):
    return plot(TREE, ax=FigureCanvasAgg(Figure()).figure.subplots(), **options)


def sizes(labels):
    boxes = filter(None, (label.get_bbox_patch() for label in labels))
    return [box.get_window_extent().bounds for box in boxes], [x.get_fontsize() for x in labels]


def pixels(labels):
    labels[0].figure.savefig(picture := io.BytesIO(), format="raw", dpi=60)
    return picture.getvalue()


@pytest.mark.parametrize("options", [{}, {"fontsize": 7}, {"fontsize": 9, "max_depth": 1}])
@pytest.mark.parametrize("look", [sizes, pixels])
def test_a_tree_looks_and_measures_the_same(spared, look, options):
    expected = look(drawn(plot_tree, **options))
    assert look(drawn(spared, **options)) == expected


def test_no_text_is_measured_until_a_box_is_asked_for(spared, monkeypatch):
    monkeypatch.delattr(RendererAgg, "_prepare_font")
    labels = drawn(spared, fontsize=7)
    with pytest.raises(AttributeError):
        sizes(labels)
