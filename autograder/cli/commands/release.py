from pathlib import Path
from typing import Any

import click

from autograder.cli.options import EXISTING_FILE, FOLDER, remembered_course_option

FORMATS = ["otter", "gradescope", "nbgrader", "canvas-quiz", "moodle-quiz"]
COUNT = click.IntRange(1, 9999)


@click.command("release")
@click.argument("name")
@click.option("--out", type=FOLDER, required=True, help="The folder to write to.")
@click.option("--solution", is_flag=True, help="Fill in the answers.")
@click.option(
    "--practice", is_flag=True, help="For self-study: every test and its advice is public."
)
@click.option(
    "--format", "target", type=click.Choice(FORMATS), help="For another grader or an LMS."
)
@click.option("--forms", type=COUNT, help="Quizzes: how many forms, or variants in an LMS.")
@click.option("--pick", type=COUNT, help="Quizzes: this many questions, balanced over topics.")
@click.option("--roster", type=EXISTING_FILE, help="Quizzes: deal the forms to this class list.")
@click.option(
    "--gradebook",
    type=FOLDER,
    default=Path("grading"),
    show_default=True,
    help="Quizzes: where to record the forms, for `grade` to check.",
)
@remembered_course_option("gradebook")
def command(target: str | None, forms: int | None, pick: int | None, **options: Any) -> None:
    """Write the handout of an assignment or a quiz."""
    from autograder.batch.remembered_course import remember
    from autograder.formats.release import Release
    from autograder.gradebook.book import FILE_NAME

    book = options["gradebook"] / FILE_NAME
    is_new = not book.exists()
    module = (target or "").replace("-", "_")
    click.echo(Release(format=module, forms=forms or 0, pick=pick or 0, **options).write())
    if is_new and book.exists():
        remember(book.parent, options["course"])
