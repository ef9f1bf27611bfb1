"""What the Canvas and Moodle quiz formats share: variants, HTML, pictures and XML."""

import hashlib
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from autograder.course.quiz.forms import picked, visible
from autograder.course.quiz.items import Item
from autograder.course.quiz.notebook import instruction
from autograder.course.quiz.pictures import FONT_SIZE, INK, Picture
from autograder.course.quiz.source import Entry, Quiz

DEFAULT_VARIANTS = 10
CELL_STYLE = 'style="border: 1px solid #999; padding: 4px 10px; text-align: center"'


@dataclass(frozen=True)
class Group:
    """One question, and its different draws. A student gets one of them."""

    entry: Entry
    variants: list[Item]


def groups(quiz: Quiz, variants: int, pick: int) -> list[Group]:
    found = []
    for entry in picked(quiz, pick, "LMS"):
        count = (variants or DEFAULT_VARIANTS) if entry.drawn else 1
        items = [entry.item(f"LMS{number}") for number in range(count)]
        different = {frozenset(visible(item)): item for item in items}
        found.append(Group(entry, list(different.values())))
    return found


class Html:
    """Turns a bank's Markdown into HTML, with maths and pictures as one LMS wants them."""

    def __init__(self, maths: Callable[[str], str], picture_folder: str) -> None:
        self.picture_folder = picture_folder
        self.parser = MarkdownIt("commonmark", {"html": False}).enable("table")
        self.parser.use(dollarmath_plugin, allow_labels=False)
        for rule, around in (("math_inline", "{}"), ("math_block", "<p>{}</p>")):
            self.parser.add_render_rule(rule, _maths_rule(maths, around))

    def inline(self, text: str) -> str:
        return self.parser.renderInline(text)

    def block(self, text: str) -> str:
        # Neither LMS rules a table unless the cells ask for it.
        html = re.sub(r"<(t[hd])\b[^>]*>", rf"<\1 {CELL_STYLE}>", self.parser.render(text))
        return html.replace("<table>", '<table style="border-collapse: collapse">')

    def prompt(self, item: Item) -> str:
        html = self.block(item.prompt)
        if picture := item.picture:
            html += (
                f'<p><img src="{self.picture_folder}/{picture_name(picture)}" '
                f'alt="{escape(picture.title)}" width="{picture.width}" '
                'style="max-width: 100%; height: auto"></p>'
                "<details><summary>The picture in words</summary>"
                f"{self.block(picture.description)}</details>"
            )
        return html + (f"<p><em>{escape(note)}</em></p>" if (note := instruction(item)) else "")


def picture_name(picture: Picture) -> str:
    return f"{hashlib.sha256(picture.svg().encode()).hexdigest()[:16]}.png"


def png(picture: Picture) -> bytes:
    """At twice the picture's size, for sharp screens. One unit is one point."""
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D
    from matplotlib.patches import FancyBboxPatch
    from matplotlib.transforms import Affine2D

    figure = Figure(figsize=(picture.width / 72, picture.height / 72), dpi=144)
    place = Affine2D().scale(2, -2).translate(0, 2 * picture.height)
    for points, colour in picture.lines:
        xs, ys = zip(*points, strict=True)
        figure.add_artist(Line2D(xs, ys, color=colour, transform=place, zorder=0))
    for box in picture.boxes:
        corner = (box.x - box.width / 2, box.y - box.height / 2)
        style = f"round,pad=0,rounding_size={box.radius}"
        patch = FancyBboxPatch(corner, box.width, box.height, style, fc=box.fill, ec=INK, lw=0.7)
        patch.set_transform(place)
        figure.add_artist(patch)
    for x, y, text in picture.texts:
        size, baseline = FONT_SIZE - 1, y + 4  # this font runs wider than a browser's
        figure.text(x, baseline, text, ha="center", size=size, transform=place, parse_math=False)
    content = io.BytesIO()
    figure.savefig(content, format="png", dpi=144, metadata={"Software": None})
    return content.getvalue()


def node(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    element = Element(tag, attributes)
    for part in content:
        if isinstance(part, str):
            element.text = part
        else:
            element.append(part)
    return element


def xml_bytes(root: Element) -> bytes:
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n"


def spellings(phrases: list[str]) -> list[str]:
    """An LMS matches a typed answer whole, so list small differences that a notebook forgives."""
    joined = [way for p in phrases for way in (p, p.replace("-", " "), p.replace(" ", "-"))]
    ways = [
        f"{article}{way}"
        for way in joined
        for article in ("", "the ", "an " if way[0] in "aeiou" else "a ")
    ]
    return list(dict.fromkeys(way.lower() for way in ways))


def _maths_rule(maths: Callable[[str], str], around: str) -> Callable[..., str]:
    def render(_renderer: Any, tokens: Any, index: int, *_: Any) -> str:
        return around.format(maths(tokens[index].content.strip()))

    return render
