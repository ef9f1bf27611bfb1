import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from autograder.cli.lms_options import say, score_options, show
from autograder.cli.options import EXISTING_FILE, course_option, gradebook_option
from autograder.course.catalogue import Course

TARGETS = ("canvas", "moodle", "blackboard", "brightspace", "otter", "nbgrader")
MAXIMUM = click.FloatRange(min=0, max=1_000_000, min_open=True)


@click.command("export")
@click.argument("name")
@click.option("--to", type=click.Choice(TARGETS, case_sensitive=False), required=True)
@click.option(
    "--template", type=EXISTING_FILE, help="The grade file that you downloaded, to fill in."
)
@click.option("--column", default="", help="The assignment's title in the LMS.")
@click.option(
    "--out-of", type=MAXIMUM, metavar="POINTS", help="The LMS's maximum, if no template gives it."
)
@click.option(
    "--no-teams",
    is_flag=True,
    help="Moodle without its worksheet: students did not submit in groups.",
)
@score_options
@gradebook_option
@course_option
def command(
    name: str,
    to: str,
    template: Path | None,
    column: str,
    out: Path,
    course: Course,
    **options: Any,
) -> None:
    """Write grades and feedback as files to upload to an LMS."""
    from autograder.gradebook.book import Gradebook
    from autograder.lms.export import export
    from autograder.lms.outgoing import Choices
    from autograder.lms.sheets.moodle_numbers import MayBeTeams

    choices = Choices(**options)
    with Gradebook.open(out) as book:
        try:
            report = export(book, name, to, choices, template, column)
        except MayBeTeams:
            if not (can_ask() and click.confirm('Is "Students submit in groups" off in Moodle?')):
                raise
            out_of = choices.out_of or click.prompt("Its maximum grade there", type=MAXIMUM)
            choices = replace(choices, no_teams=True, out_of=out_of)
            report = export(book, name, to, choices, template, column)
    for path, what in report.files:
        say(f"{path}: {what}")
    show(report)


def can_ask() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
