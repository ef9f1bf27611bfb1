import shlex
import shutil
from pathlib import Path

import click

from autograder.cli.options import FOLDER, course_option
from autograder.course.catalogue import Course
from autograder.errors import UserError

PARTS = ("solutions", "source_data")


@click.command("copy")
@click.argument("folder", type=FOLDER)
@course_option
def command(folder: Path, course: Course) -> None:
    """Copy the course into FOLDER, for you to edit."""
    for part in PARTS:
        if (folder / part).exists():
            raise UserError(f"{folder / part} exists already. Choose a new folder.")
        if folder.resolve().is_relative_to(course.root / part):
            raise UserError(f"{folder} is inside the course. Choose a folder outside it.")
    for part in PARTS:
        skipped = shutil.ignore_patterns("__pycache__", "replaced")
        shutil.copytree(course.root / part, folder / part, ignore=skipped)
    where = shlex.quote(str(folder.resolve()))
    click.echo(f"Copied. Give each command `--course {where}`, or set it once:")
    click.echo(f"export TREEGRADE_COURSE={where}")
