"""Read a Matplotlib figure as its data and labels, never its pixels."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .compare import close
from .probes import inspect


@dataclass(frozen=True)
class Series:
    kind: str  # "line", "points" or "bars"
    label: str
    x: Any  # for bars: where each stands, whichever way they point
    y: Any  # for bars: the length of each


@dataclass(frozen=True)
class Panel:
    title: str
    xlabel: str
    ylabel: str
    series: list[Series]
    legend: list[str]
    ticks: dict[str, list[tuple[float, str]]]  # for "x" and "y": (position, label)
    texts: list[str]  # annotations, such as the boxes that plot_tree draws
    upside_down: bool  # the y-axis is inverted

    def find(self, x: Any, y: Any, rel: float = 1e-6, tol: float = 1e-9) -> Series | None:
        """The series that shows exactly these points, in any order."""
        want = _in_order(x, y)
        matches = (s for s in self.series if close(_in_order(s.x, s.y), want, rel, tol))
        return next(matches, None)

    def legend_label(self, series: Series) -> str:
        if series.label in self.legend:
            return series.label
        # `ax.legend([...])` names the lines in the order drawn, and leaves their own labels unset.
        unnamed = (other for other in self.series if other.label not in self.legend)
        named = zip(unnamed, self.legend, strict=False)
        return next((label for other, label in named if other is series), "")


def panels(plot: Any) -> list[Panel]:
    """Every panel of the figure that `plot` is, or belongs to, or is a collection of."""
    while isinstance(plot, list | tuple | np.ndarray) and len(plot):
        plot = plot[0]
    found = inspect(plot, _read_figure)
    assert found, "This is not a Matplotlib figure or axes. Hand back the `ax` that you drew on."
    return [Panel(**panel | {"series": [Series(*s) for s in panel["series"]]}) for panel in found]


def _in_order(x: Any, y: Any) -> Any:
    points = np.column_stack([np.asarray(x, dtype=float), np.asarray(y, dtype=float)])
    return points[np.lexsort((points[:, 1], points[:, 0].round(9)))]


def _read_figure(plot: Any) -> list[dict[str, Any]]:
    figure = getattr(plot, "figure", None)
    return [_read_axes(axes) for axes in getattr(figure, "axes", [])]


def _read_axes(axes: Any) -> dict[str, Any]:
    series = [("line", line.get_label(), *line.get_xydata().T) for line in axes.lines]
    for points in axes.collections:
        if type(points).__name__ == "PathCollection":
            series.append(("points", points.get_label(), *np.asarray(points.get_offsets()).T))
    for bars in axes.containers:
        if type(bars).__name__ == "BarContainer":
            across = int(bars.orientation == "horizontal")
            places = [bar.get_center()[across] for bar in bars]
            series.append(("bars", bars.get_label(), places, np.asarray(bars.datavalues)))
    legends = [legend for legend in (axes.get_legend(), *axes.figure.legends) if legend]
    return {
        "title": axes.get_title(),
        "xlabel": axes.get_xlabel() or axes.figure.get_supxlabel(),
        "ylabel": axes.get_ylabel() or axes.figure.get_supylabel(),
        "series": series,
        "legend": [text.get_text() for legend in legends for text in legend.get_texts()],
        "ticks": {"x": _read_ticks(axes.xaxis), "y": _read_ticks(axes.yaxis)},
        "texts": [text.get_text() for text in axes.texts],
        "upside_down": bool(axes.yaxis_inverted()),
    }


def _read_ticks(axis: Any) -> list[tuple[float, str]]:
    places = axis.get_majorticklocs()
    return list(zip(map(float, places), axis.major.formatter.format_ticks(places), strict=True))
