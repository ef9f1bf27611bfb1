"""What `export` and `canvas push` share: the choices about scores, and how they report."""

from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from autograder.lms.outgoing import Report


def score_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Each is a field of `outgoing.Choices`."""
    for option in (
        click.option("--scale/--no-scale", default=True, help="Scale to the LMS's maximum."),
        click.option("--zero-unreadable", is_flag=True, help="Give 0 for unreadable work."),
        click.option("--zero-missing", is_flag=True, help="Give 0 where nothing was handed in."),
    ):
        command = option(command)
    return command


def say(text: str) -> None:
    """Names come from students, and a terminal obeys control characters."""
    click.echo("".join(" " if ord(one) < 32 or 127 <= ord(one) < 160 else one for one in text))


def show(report: "Report", heading: str = "Left out") -> None:
    for note in report.notes:
        say(note)
    by_reason = defaultdict(list)
    for who, reason in report.left_out.items():
        by_reason[reason].append(who)
    for reason, people in by_reason.items():
        say(f"{heading} ({len(people)}): {reason}")
        for who in people:
            say(f"  {who}")
