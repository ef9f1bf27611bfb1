"""A gradebook remembers its course, so that forgetting `--course` cannot regrade with another."""

from pathlib import Path

import click
from click.core import ParameterSource

from autograder.course.catalogue import Course
from autograder.errors import UserError

FILE_NAME = "course.txt"


def course_for(gradebook: Path, course: Course) -> Course:
    """The course that the user named, or else the one that this gradebook was last graded with."""
    source = click.get_current_context().get_parameter_source("course")
    if source is not ParameterSource.DEFAULT or not (gradebook / FILE_NAME).is_file():
        return course
    root = Path((gradebook / FILE_NAME).read_text(encoding="utf-8").strip())
    if not root.is_dir():
        raise UserError(
            f"{gradebook} was graded with the course in {root}, which is gone. "
            "Say where it is now with --course."
        )
    click.echo(f"Using the course in {root}, as {gradebook} did before.", err=True)
    return Course.open(root)


def remember(gradebook: Path, course: Course) -> None:
    from autograder.reports.files import write_atomically, writing

    with writing(gradebook):
        if course == Course.open():  # it moves with each installation
            (gradebook / FILE_NAME).unlink(missing_ok=True)
        else:
            write_atomically(gradebook / FILE_NAME, f"{course.root}\n".encode())
