from pathlib import Path

import click

from autograder.cli.lms_options import say, score_options, show
from autograder.cli.options import EXISTING_FILE, course_option, gradebook_option
from autograder.course.catalogue import Course

TARGETS = ("canvas", "moodle", "blackboard", "brightspace", "otter", "nbgrader")


@click.command("export")
@click.argument("name")
@click.option("--to", type=click.Choice(TARGETS, case_sensitive=False), required=True)
@click.option(
    "--template", type=EXISTING_FILE, help="The grade file that you downloaded, to fill in."
)
@click.option("--column", default="", help="The assignment's title in the LMS.")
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
    **choices: bool,
) -> None:
    """Write grades and feedback as files to upload to an LMS."""
    from autograder.gradebook.book import Gradebook
    from autograder.lms.export import export
    from autograder.lms.outgoing import Choices

    with Gradebook.open(out) as book:
        report = export(book, name, to, Choices(**choices), template, column)
    for path, what in report.files:
        say(f"{path}: {what}")
    show(report)
