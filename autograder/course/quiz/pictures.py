"""Tables, trees and charts for prompts. Plain shapes, so that a form needs no plotting library."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

Point = tuple[float, float]

FONT_SIZE = 13
INK, GRID, BLUE, ORANGE, GREEN = "#222222", "#dddddd", "#1f6fb2", "#c8550a", "#2a7d46"
SPLIT_FILL, LEAF_FILL = "#e8f1fa", "#fdf0dc"


@dataclass(frozen=True)
class Box:
    x: float  # of the centre
    y: float
    width: float
    height: float
    fill: str
    radius: float = 0


@dataclass
class Picture:
    """Lines, under boxes, under centred texts. The origin is at the top left."""

    width: int
    height: int
    title: str
    description: str  # Markdown that says all that the picture does
    lines: list[tuple[list[Point], str]] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    texts: list[tuple[float, float, str]] = field(default_factory=list)

    def svg(self) -> str:
        parts = [f'<rect width="{self.width}" height="{self.height}" fill="white"/>']
        for points, colour in self.lines:
            path = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
            parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}"/>')
        parts += [
            f'<rect x="{box.x - box.width / 2:.0f}" y="{box.y - box.height / 2:.0f}" '
            f'width="{box.width:.0f}" height="{box.height:.0f}" rx="{box.radius:g}" '
            f'fill="{box.fill}" stroke="{INK}" stroke-width="0.7"/>'
            for box in self.boxes
        ]
        parts += [
            f'<text x="{x:.0f}" y="{y + 4:.0f}">{escape(text)}</text>' for x, y, text in self.texts
        ]
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" '
            f'font-family="sans-serif" font-size="{FONT_SIZE}" text-anchor="middle" '
            f'stroke-width="1.5" fill="{INK}">{"".join(parts)}</svg>'
        )


def table(rows: Mapping[str, Iterable[object]]) -> str:
    """A Markdown table of labelled rows. The first is the header."""
    cells = [[label, *map(_shown, values)] for label, values in rows.items()]
    cells.insert(1, [":--", *["--:"] * (len(cells[0]) - 1)])
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def tree(root: Any) -> Picture:
    """A split is (test, yes, no), and anything else is a leaf. A label may have two lines."""
    picture = Picture(0, 0, "A decision tree", "\n".join(_outline(root, "", "")))
    slots = itertools.count()
    spacing = 124

    def place(node: Any, depth: int) -> Point:
        is_split = isinstance(node, tuple)
        y = 28 + 80 * depth
        if is_split:
            children = [place(child, depth + 1) for child in node[1:]]
            x = (children[0][0] + children[1][0]) / 2
            for (child_x, child_y), word, side in zip(
                children, ("yes", "no"), (-1, 1), strict=True
            ):
                picture.lines.append(([(x, y), (child_x, child_y)], INK))
                picture.texts.append(((x + child_x) / 2 + 24 * side, y + 36, word))
        else:
            x = spacing * (next(slots) + 0.5)
        lines = str(node[0] if is_split else node).splitlines()
        width = max(50, 16 + 7.4 * max(map(len, lines)))
        fill, radius = (SPLIT_FILL, 0) if is_split else (LEAF_FILL, 10)
        picture.boxes.append(Box(x, y, width, 12 + 16 * len(lines), fill, radius))
        picture.texts += [(x, y + 16 * i - 8 * (len(lines) - 1), t) for i, t in enumerate(lines)]
        picture.height = max(picture.height, y + 28)
        return x, y

    place(root, 0)
    picture.width = spacing * next(slots)
    return picture


def chart(
    series: Mapping[str, Sequence[Point]],
    x: tuple[str, Sequence[float]],
    y: tuple[str, Sequence[float]],
    joined: bool = True,
) -> Picture:
    """Up to three named series of points. Each axis is (label, ticks), and spans its ticks."""
    (x_label, x_ticks), (y_label, y_ticks) = x, y
    left, right, top, bottom = 56, 416, 40, 260
    listed = [
        f"- {name}, as ({x_label}, {y_label}): " + ", ".join(f"({a:g}, {b:g})" for a, b in points)
        for name, points in series.items()
    ]
    picture = Picture(560, 310, f"A chart of {y_label} against {x_label}", "\n".join(listed))

    def place(a: float, b: float) -> Point:
        across = (a - x_ticks[0]) / (x_ticks[-1] - x_ticks[0])
        up = (b - y_ticks[0]) / (y_ticks[-1] - y_ticks[0])
        return left + across * (right - left), bottom - up * (bottom - top)

    for tick in x_ticks:
        at = place(tick, 0)[0]
        picture.lines.append(([(at, top), (at, bottom)], GRID))
        picture.texts.append((at, bottom + 16, _shown(tick)))
    for tick in y_ticks:
        at = place(0, tick)[1]
        picture.lines.append(([(left, at), (right, at)], GRID))
        picture.texts.append((left - 24, at, _shown(tick)))
    picture.texts += [((left + right) / 2, bottom + 36, x_label), (left, 16, y_label)]
    for index, (name, points) in enumerate(series.items()):
        colour, radius = [(BLUE, 5), (ORANGE, 0), (GREEN, 3)][index]
        placed, legend = [place(*point) for point in points], (right + 22, top + 12 + 24 * index)
        if joined:
            picture.lines.append((placed, colour))
        picture.boxes += [Box(*at, 9, 9, colour, radius) for at in (*placed, legend)]
        picture.texts.append((legend[0] + 14 + 3.5 * len(name), legend[1], name))
    return picture


def _outline(node: Any, indent: str, branch: str) -> list[str]:
    if not isinstance(node, tuple):
        parts = [line for line in str(node).splitlines() if line != "leaf"]
        return [f"{indent}- {branch}{', '.join(['leaf', *parts])}"]
    test, *notes = str(node[0]).splitlines()
    return [
        f"{indent}- {branch}{test}?" + "".join(f" ({note})" for note in notes),
        *_outline(node[1], indent + "  ", "yes: "),
        *_outline(node[2], indent + "  ", "no: "),
    ]


def _shown(value: object) -> str:
    return (
        f"{value:g}".replace("-", "\N{MINUS SIGN}")
        if isinstance(value, int | float)
        else str(value)
    )
