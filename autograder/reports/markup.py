"""Turn anyone's text into HTML that runs no script and fetches nothing."""

import re
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path

import jinja2
import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from autograder.reports.grades_csv import number

TEMPLATES = Path(__file__).with_name("templates")
MAX_MARKDOWN = 100_000  # characters; longer text is shown as it is
CODE = re.compile(r"`([^`\n]+)`")


def markdown(text: str) -> Markup:
    """Raw HTML is shown as text. Only pictures that are embedded are kept."""
    if len(text) > MAX_MARKDOWN:
        return Markup("<pre>{}</pre>").format(text)
    return _markdown(text)


def message(text: str) -> Markup:
    """Plain text in which backticks mark code."""
    return Markup(CODE.sub(r"<code>\1</code>", str(escape(text))))


def moment(time: datetime | str) -> str:
    time = datetime.fromisoformat(time) if isinstance(time, str) else time
    return f"{time.day} {time:%b %Y, %H:%M %Z}".strip()


FILTERS = {"markdown": markdown, "message": message, "number": number, "moment": moment}


@cache
def stylesheet() -> Markup:
    return Markup((TEMPLATES / "style.css").read_text(encoding="utf-8"))


@cache
def environment(folder: Path = TEMPLATES) -> jinja2.Environment:
    """Templates in `folder`. They may extend `page.html`, which needs no other file."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(FILTERS)
    templates.globals["stylesheet"] = stylesheet()
    return templates


@lru_cache(maxsize=256)
def _markdown(text: str) -> Markup:
    html = _parser().render(text)
    schemes = {"http", "https", "mailto", "data"}
    return Markup(nh3.clean(html, url_schemes=schemes, attribute_filter=_allowed_address))


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def _allowed_address(_tag: str, attribute: str, value: str) -> str | None:
    allowed = {"src": ("data:image/",), "href": ("http://", "https://", "mailto:")}
    return value if value.startswith(allowed.get(attribute, "")) else None
