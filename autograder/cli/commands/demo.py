from pathlib import Path

import click

from autograder.cli.options import FOLDER, course_option, jobs_option
from autograder.course.catalogue import Course


@click.command("demo")
@click.option("--out", type=FOLDER, default="demo", show_default=True, help="Where to write.")
@jobs_option
@course_option
def command(out: Path, jobs: int, course: Course) -> None:
    """Make up a class, grade it, and say what to open."""
    from autograder.demo.run import run_demo

    for paragraph in run_demo(course, out, jobs):
        click.echo(paragraph + "\n")
