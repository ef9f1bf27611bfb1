"""Read a Matplotlib figure as its data and labels, never its pixels."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .compare import close
from .probes import inspect
from .typed import number

EMPTY = (
    "The axes that you returned are empty. `plt.show()` closes the figure, so `plt.gca()` after it "
    "makes a new, blank one. Leave `plt.show()` out, and return the `ax` that you drew on."
)


@dataclass(frozen=True)
class Series:
    kind: str  # "line", "points" or "bars"
    label: str
    x: Any  # for bars: where each stands, whichever way they point
    y: Any  # for bars: the length of each
    colour: str = ""


@dataclass(frozen=True)
class Panel:
    title: str
    xlabel: str
    ylabel: str
    series: list[Series]
    legend: list[str]
    legend_colours: list[str]
    ticks: dict[str, list[tuple[float, str]]]  # for "x" and "y": (position, label)
    texts: list[str]  # annotations, such as the boxes that plot_tree draws
    upside_down: bool  # the y-axis is inverted

    def find(self, x: Any, y: Any, rel: float = 1e-6, tol: float = 1e-9) -> Series | None:
        """The series that shows exactly these points, in any order.

        It may have been drawn in pieces, such as a colour, a point or a segment at a time. A
        series with any other point in it is no piece, so crossing curves do not add up to a third.
        """
        want = _in_order(x, y)
        for series in self.series:
            if close(_in_order(series.x, series.y), want, rel, tol):
                return series
        return self._gather(self.series, want, rel, tol) or self._gather(
            [self._by_tick_labels(series) for series in self.series], want, rel, tol
        )

    def legend_label(self, series: Series) -> str:
        if series.label in self.legend:
            return series.label
        # `ax.legend(lines, names)` and `ax.legend(names)` leave the lines' own labels unset.
        if series.colour and self.legend_colours.count(series.colour) == 1:
            return self.legend[self.legend_colours.index(series.colour)]
        unnamed = (other for other in self.series if other.label not in self.legend)
        named = zip(unnamed, self.legend, strict=False)
        return next((label for other, label in named if other is series), "")

    def _gather(self, placed: list[Series], want: Any, rel: float, tol: float) -> Series | None:
        pieces, shown = [], np.zeros(len(want), dtype=bool)
        for series, moved in zip(self.series, placed, strict=True):
            points = _in_order(moved.x, moved.y)
            points = points[np.isfinite(points).all(axis=1)]  # a gap in a line draws nothing
            same = np.isclose(points[:, None], want, rtol=rel, atol=tol).all(axis=2)
            if len(points) and same.any(axis=1).all():
                pieces.append(series)
                shown |= same.any(axis=0)
        if not pieces or not shown.all():
            return None
        labels = [piece.label for piece in pieces if piece.label in self.legend]
        label = labels[0] if labels else self.legend_label(pieces[0])
        return Series(pieces[0].kind, label, *want.T)

    def _by_tick_labels(self, series: Series) -> Series:
        """Categories, as in a pandas bar chart, stand at 0, 1, 2 whatever their ticks say."""
        says = {place: number(label) for place, label in self.ticks["x"]}
        values = [says.get(round(float(place), 9)) for place in series.x]
        return series if None in values else replace(series, x=values)


def panels(plot: Any) -> list[Panel]:
    """Every panel of the figure that `plot` is, or belongs to, or is a collection of."""
    while isinstance(plot, list | tuple | np.ndarray) and len(plot):
        plot = plot[0]
    found = inspect(plot, _read_figure)
    assert found, "This is not a Matplotlib figure or axes. Hand back the `ax` that you drew on."
    assert any(panel["series"] or panel["texts"] for panel in found), EMPTY
    return [Panel(**panel | {"series": [Series(*s) for s in panel["series"]]}) for panel in found]


def _in_order(x: Any, y: Any) -> Any:
    points = np.column_stack([np.asarray(x, dtype=float), np.asarray(y, dtype=float)])
    return points[np.lexsort((points[:, 1], points[:, 0].round(9)))]


def _read_figure(plot: Any) -> list[dict[str, Any]]:
    figure = getattr(plot, "figure", None)
    found = [_read_axes(axes) for axes in getattr(figure, "axes", [])]
    if hasattr(figure, "axes") and not found:  # `plt.gcf()` after `plt.show()`
        return [{"series": [], "texts": []}]
    return sorted(found, key=lambda panel: not panel["series"])


def _read_axes(axes: Any) -> dict[str, Any]:
    figure = axes.figure
    # Twins and stacked panels label the axis that they share once, and twins share a legend.
    across = [axes, *axes.get_shared_x_axes().get_siblings(axes)]
    up = [axes, *axes.get_shared_y_axes().get_siblings(axes)]
    place = axes.get_position().bounds
    twins = dict.fromkeys(other for other in across + up if other.get_position().bounds == place)
    legends = filter(None, [*(twin.get_legend() for twin in twins), *figure.legends])
    entries = [
        entry
        for legend in legends
        for entry in zip(legend.get_texts(), legend.legend_handles, strict=False)
    ]
    return {
        "title": _first(*map(axes.get_title, ("center", "left", "right")), figure.get_suptitle()),
        "xlabel": _first(*(other.get_xlabel() for other in across), figure.get_supxlabel()),
        "ylabel": _first(*(other.get_ylabel() for other in up), figure.get_supylabel()),
        "series": _read_series(axes),
        "legend": [text.get_text() for text, _ in entries],
        "legend_colours": [_colour(handle) for _, handle in entries],
        "ticks": {"x": _read_ticks(axes.xaxis), "y": _read_ticks(axes.yaxis)},
        "texts": [text.get_text() for text in axes.texts],
        "upside_down": bool(axes.yaxis_inverted()),
    }


def _read_series(axes: Any) -> list[tuple[Any, ...]]:
    # `errorbar` and `stem` put the label on a container, whose first item is the data's line.
    labels = {group[0]: group.get_label() for group in axes.containers if len(group)}
    series: list[tuple[Any, ...]] = [
        ("line", labels.get(line, line.get_label()), *line.get_xydata().T, _colour(line))
        for line in axes.lines
    ]
    for points in axes.collections:
        if type(points).__name__ == "PathCollection":
            places = np.asarray(points.get_offsets())
            series.append(("points", points.get_label(), *places.T, _colour(points)))
    for bars in axes.containers:
        if type(bars).__name__ == "BarContainer":
            across = int(bars.orientation == "horizontal")
            centres = [bar.get_center()[across] for bar in bars]
            series.append(("bars", bars.get_label(), centres, np.asarray(bars.datavalues)))
    for lines in axes.collections:
        if type(lines).__name__ == "LineCollection":
            segments = filter(len, lines.get_segments())
            series += [("line", lines.get_label(), *segment.T) for segment in segments]
    return series


def _colour(artist: Any) -> str:
    from matplotlib.colors import to_hex

    if type(artist).__name__ == "Line2D":
        return to_hex(artist.get_color())
    faces = artist.get_facecolor() if type(artist).__name__ == "PathCollection" else []
    return to_hex(faces[0]) if len(faces) == 1 else ""


def _first(*texts: str) -> str:
    return next(filter(None, texts), "")


def _read_ticks(axis: Any) -> list[tuple[float, str]]:
    places = axis.get_majorticklocs()
    return list(zip(map(float, places), axis.major.formatter.format_ticks(places), strict=True))
