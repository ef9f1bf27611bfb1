"""Options that several commands share."""

import importlib.util
import os
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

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


def remembered_course_option(gradebook: str = "out") -> Callable[..., Any]:
    """`--course`, which defaults to that of the gradebook in the option named `gradebook`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def with_its_course(**options: Any) -> None:
            from autograder.batch.remembered_course import remembered

            folder, context = options[gradebook], click.get_current_context()
            is_named = context.get_parameter_source("course") is not ParameterSource.DEFAULT
            if not is_named and (course := remembered(folder)):
                click.echo(f"Using the course in {course.root}, as {folder} did before.", err=True)
                options["course"] = course
            command(**options)

        return course_option(with_its_course)

    return decorate


def require_extra(extra: str, module: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise UserError(
            f'This needs the `{extra}` extra. In the checkout, run: pip install ".[{extra}]"'
        )
