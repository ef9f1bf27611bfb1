import numpy as np
import pandas as pd
import pytest
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from autograder.treecheck.plots import panels

X, Y = np.array([10.0, 20, 40, 80]), np.array([5.0, -3, 2, 7])
OTHER = np.array([1.0, 4, 9, 6])
SEGMENTS = [np.column_stack([X, Y])[start : start + 2] for start in range(3)]

FAIR = {
    "backwards": lambda ax: ax.plot(X[::-1], Y[::-1]),
    "two colours": lambda ax: [ax.scatter(X[side], Y[side]) for side in (Y > 0, Y <= 0)],
    "one colour unused": lambda ax: [ax.scatter(X[side], Y[side]) for side in (Y > 9, Y <= 9)],
    "gaps": lambda ax: [ax.plot(X, np.where(side, Y, np.nan), "o") for side in (Y > 0, Y <= 0)],
    "a point at a time": lambda ax: [ax.scatter(*point) for point in zip(X, Y, strict=True)],
    "a bar at a time": lambda ax: [ax.bar(*point) for point in zip(X, Y, strict=True)],
    "a segment at a time": lambda ax: [ax.plot(*segment.T) for segment in SEGMENTS],
    "a collection": lambda ax: ax.add_collection(LineCollection(SEGMENTS)),
    "error bars": lambda ax: ax.errorbar(X, Y, yerr=1, capsize=2),
    "steps": lambda ax: ax.step(X, Y),
    "stems": lambda ax: ax.stem(X, Y),
    "a logarithmic axis": lambda ax: ax.semilogx(X, Y),
    "pandas": lambda ax: pd.Series(Y, X).plot(ax=ax),
    "pandas bars": lambda ax: pd.Series(Y, X).plot.bar(ax=ax),
    "categories": lambda ax: ax.plot([f"{x:g}" for x in X], Y),
    "extras": lambda ax: [ax.axhline(0), ax.plot(X, Y), ax.scatter(20, -3), ax.axvline(20)],
}
WRONG = {
    "a point short": lambda ax: [ax.scatter(*point) for point in zip(X[1:], Y[1:], strict=True)],
    "a point too many": lambda ax: ax.plot([*X, 90], [*Y, 1]),
    "a point astray": lambda ax: [ax.scatter(X[:2], Y[:2]), ax.scatter(X[2:], [2, 8])],
    "a gap": lambda ax: ax.plot(X, [5, np.nan, 2, 7]),
    "crossing curves": lambda ax: [ax.plot(X, np.where(s, Y, OTHER)) for s in (Y > 0, Y <= 0)],
    "no x values": lambda ax: ax.plot(Y),
    "other categories": lambda ax: ax.plot([f"{x:g}" for x in X[::-1]], Y),
    "a grid of lines": lambda ax: [ax.vlines(X, -9, 9), ax.hlines(Y, 0, 99)],
}


@pytest.fixture
def ax():
    return Figure().subplots()


@pytest.mark.parametrize("style", FAIR)
def test_the_points_are_found_however_they_were_drawn(ax, style):
    FAIR[style](ax)
    assert panels(ax)[0].find(X, Y)
    assert panels(ax)[0].find(X, Y + 0.1) is None


@pytest.mark.parametrize("fault", WRONG)
def test_other_points_are_not_found(ax, fault):
    WRONG[fault](ax)
    assert panels(ax)[0].find(X, Y) is None


def test_horizontal_bars_are_read_by_length(ax):
    ax.barh(["age", "sex"], [0.2, 0.8])
    assert panels(ax)[0].find([0, 1], [0.2, 0.8]).kind == "bars"


def test_anything_that_belongs_to_the_figure_may_be_returned(ax):
    lines = ax.plot(X, Y)
    for returned in (ax.figure, (ax.figure, ax), np.array([ax]), lines):
        assert panels(returned)[0].find(X, Y)


def test_a_blank_figure_is_explained(ax):
    for blank in (ax, Figure()):
        with pytest.raises(AssertionError, match=r"`plt.show\(\)` closes the figure"):
            panels(blank)
    with pytest.raises(AssertionError, match="not a Matplotlib figure"):
        panels("ax")


def test_a_twin_shares_the_label_and_the_legend(ax):
    ax.set_xlabel("depth")
    ax.set_title("Errors", loc="left")
    lines = ax.plot(X, OTHER, label="train") + ax.twinx().plot(X, Y, label="test")
    ax.legend(handles=lines)
    first, twin = panels(ax)
    assert (first.title, twin.xlabel, twin.ylabel) == ("Errors", "depth", "")
    assert twin.legend_label(twin.find(X, Y)) == "test"


def by_position(ax):
    ax.plot(X, OTHER, X, Y)
    ax.legend(["train", "test"])


def by_handle(ax):
    ax.legend(ax.plot(X, OTHER, X, Y)[::-1], ["test", "train"])


def on_one_segment(ax):
    ax.plot(X, OTHER, label="train")
    for segment, label in zip(SEGMENTS, [None, None, "test"], strict=True):
        ax.plot(*segment.T, label=label)
    ax.legend()


def on_error_bars(ax):
    ax.errorbar(X, OTHER, yerr=1, capsize=2, label="train")
    ax.errorbar(X, Y, yerr=1, capsize=2, label="test")
    ax.legend()


@pytest.mark.parametrize("draw", [by_position, by_handle, on_one_segment, on_error_bars])
def test_each_curve_has_its_own_name(ax, draw):
    draw(ax)
    (panel,) = panels(ax)
    assert [panel.legend_label(panel.find(X, y)) for y in (OTHER, Y)] == ["train", "test"]
