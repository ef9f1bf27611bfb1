"""The templates of our pages, and the filters that they show text with."""

import re
from datetime import datetime
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from autograder.reports.grades_csv import number
from autograder.reports.rich_text import markdown

TEMPLATES = Path(__file__).with_name("templates")
CODE = re.compile(r"`([^`\n]+)`")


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
