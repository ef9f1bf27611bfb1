import os
import shlex
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from autograder.cli.lms_options import say, score_options, show
from autograder.cli.options import FOLDER, course_option, gradebook_option, remembered_course_option
from autograder.course.catalogue import Course
from autograder.errors import UserError

if TYPE_CHECKING:
    from autograder.lms.canvas_api.client import Canvas


@click.group("canvas")
def command() -> None:
    """Fetch submissions from Canvas, and post grades to it.

    URL is the address of the assignment's page. The access token comes from CANVAS_TOKEN.
    """


@command.command("pull")
@click.argument("name")
@click.argument("url")
@click.option("--into", type=FOLDER, help="Where to put them.  [default: OUT/NAME/submissions]")
@gradebook_option
@remembered_course_option()
def pull_command(name: str, url: str, into: Path | None, out: Path, course: Course) -> None:
    """Download every attempt, with its time. Files already here are not fetched again."""
    from autograder.lms.canvas_api.pull import pull

    course.folder(name)
    with closing(_connect(url)) as canvas:
        if into is None:
            out.mkdir(mode=0o700, parents=True, exist_ok=True)
            into = out / name / "submissions"
        report = pull(canvas, into, _progress)
    say(f"{report.attempts} attempts by {report.students} students; {report.downloaded} new files.")
    show(report, "Not fetched")
    if report.attempts:
        say(f"Next: {shlex.join(['treegrade', 'grade', name, str(into), '--out', str(out)])}")
    if report.left_out:
        raise UserError("Some work was not fetched. Run the same command again.")


@command.command("push")
@click.argument("name")
@click.argument("url")
@click.option("--yes", is_flag=True, help="Post without asking.")
@click.option("--dry-run", is_flag=True, help="Only show what would change.")
@score_options
@gradebook_option
@course_option
def push_command(
    name: str, url: str, yes: bool, dry_run: bool, out: Path, course: Course, **choices: Any
) -> None:
    """Show what would change in Canvas, ask, then post scores and feedback."""
    from autograder.gradebook.book import Gradebook
    from autograder.lms.canvas_api.plan import make_plan
    from autograder.lms.canvas_api.push import only_push, push
    from autograder.lms.outgoing import Choices

    with closing(_connect(url)) as canvas, Gradebook.open(out) as book, only_push(book):
        plan = make_plan(canvas, book, name, Choices(**choices))
        say(f"{name} -> {plan.title}: {len(plan.changes)} to change, {plan.unchanged} up to date.")
        for change in plan.changes:
            say(f"  {change}")
        show(plan)
        if dry_run or not plan.changes:
            return
        if not yes:
            click.confirm("Post these to Canvas?", abort=True)
        report = push(canvas, book, plan.changes, _progress)
    say(f"Posted for {len(plan.changes) - len(report.left_out)} of {len(plan.changes)} students.")
    show(report, "Failed")
    if report.left_out:
        raise UserError("Run the same command again: it posts only what Canvas still lacks.")


def _connect(url: str) -> "Canvas":
    from autograder.lms.canvas_api.client import TOKEN_VARIABLE, Canvas

    return Canvas(url, os.environ.get(TOKEN_VARIABLE, ""))


def _progress(students: list[Any]) -> Iterable[Any]:
    from tqdm import tqdm

    return tqdm(students, unit="student", leave=False, disable=None)
