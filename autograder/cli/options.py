"""Options that several commands share."""

import importlib.util
import os
import sys
from pathlib import Path

import click

from autograder.course.catalogue import Course
from autograder.errors import UserError

FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

course_option = click.option(
    "--course",
    type=FOLDER,
    callback=lambda _context, _option, root: Course.open(root),
    envvar="TREEGRADE_COURSE",
    show_envvar=True,
    help="Your own copy of the course.",
)
gradebook_option = click.option(
    "--out", type=FOLDER, default="grading", show_default=True, help="The gradebook's folder."
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=lambda: len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count(),
    help="Notebooks to run at once.  [default: every core]",
)


def require_extra(extra: str, module: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise UserError(
            f'This needs the `{extra}` extra. In the checkout, run: pip install ".[{extra}]"'
        )
