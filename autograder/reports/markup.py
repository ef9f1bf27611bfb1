"""The templates of our pages, and the filters that they show text with."""

import re
from datetime import datetime
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from autograder.reports.rich_text import markdown
from autograder.wording import count, number

TEMPLATES = Path(__file__).with_name("templates")
CODE = re.compile(r"`([^`\n]+)`")


def message(text: str) -> Markup:
    """Plain text in which backticks mark code."""
    return Markup(CODE.sub(r"<code>\1</code>", str(escape(text))))


def moment(time: datetime | str) -> str:
    time = datetime.fromisoformat(time) if isinstance(time, str) else time
    return f"{time.day} {time:%b %Y, %H:%M %Z}".strip()


@cache
def stylesheet() -> Markup:
    return Markup((TEMPLATES / "style.css").read_text(encoding="utf-8"))


def equip(templates: jinja2.Environment) -> None:
    """Add what every page may use, whether it is written to a file or served."""
    templates.filters.update(markdown=markdown, message=message, number=number, moment=moment)
    templates.globals.update(stylesheet=stylesheet(), count=count)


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
    equip(templates)
    return templates
