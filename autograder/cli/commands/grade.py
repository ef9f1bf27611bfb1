from functools import partial
from pathlib import Path

import click

from autograder.cli.options import (
    EXISTING_FILE,
    gradebook_option,
    jobs_option,
    remembered_course_option,
    require_extra,
)
from autograder.course.catalogue import Course
from autograder.judge.results import Settings

INTERRUPTED = 130


@click.command("grade")
@click.argument("name")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@gradebook_option
@click.option("--roster", type=EXISTING_FILE, help="The class list. It is remembered.")
@jobs_option
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, max=86_400, min_open=True),
    metavar="SECONDS",
    show_default="the assignment's own",
    help="The time limit for each cell or call.",
)
@click.option(
    "--no-sandbox",
    is_flag=True,
    help="Run student code unconfined, with your own rights. The results say so.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask scheduler's workers.")
@click.option(
    "--withdraw",
    is_flag=True,
    help="Stop counting the work in PATH, given earlier by mistake. Grading it again restores it.",
)
@click.option("--similarity", is_flag=True, help="Also look for similar code, for the report.")
@remembered_course_option()
def command(
    name: str,
    paths: tuple[Path, ...],
    out: Path,
    roster: Path | None,
    jobs: int,
    timeout: float | None,
    no_sandbox: bool,
    scheduler: str | None,
    withdraw: bool,
    similarity: bool,
    course: Course,
) -> None:
    """Grade notebooks, folders, zips or an LMS's download.

    Only what has changed is graded again. With no PATH, regrade what is stored.
    """
    from autograder.batch.run import Judge, grade_class, judge_here
    from autograder.reports.insight.report import add_similarity

    if similarity:
        require_extra("similarity", "copydetect")
    settings = Settings(course.root, timeout, sandbox=not no_sandbox)
    say = partial(click.echo, err=True)
    judge: Judge = judge_here
    if scheduler:
        require_extra("cluster", "distributed")
        from autograder.judge.cluster import judge_on_cluster

        judge = partial(judge_on_cluster, scheduler, say)
    try:
        summary = grade_class(name, paths, out, settings, judge, roster, jobs, say, withdraw)
    except KeyboardInterrupt:
        say("\nStopped. Nothing is lost: the same command goes on from here.")
        raise SystemExit(INTERRUPTED) from None
    click.echo(summary)
    if similarity:
        click.echo(f"\n{add_similarity(out, name)}")
    if summary.failures:
        raise SystemExit(1)
