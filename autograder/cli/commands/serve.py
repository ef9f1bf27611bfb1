from pathlib import Path

import click

from autograder.cli.options import (
    gradebook_option,
    jobs_option,
    remembered_course_option,
    require_extra,
)
from autograder.course.catalogue import Course


@click.command("serve")
@gradebook_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--url", default="", help="The public HTTPS address of your proxy, for an LMS.")
@jobs_option
@remembered_course_option()
def command(out: Path, port: int, url: str, jobs: int, course: Course) -> None:
    """Serve the marking pages and the LTI tool, on this machine only."""
    require_extra("web", "flask")
    require_extra("web", "waitress")
    if url:
        require_extra("lti", "pylti1p3")
    from autograder.gradebook.book import FILE_NAME
    from autograder.web.server import serve

    if not (out / FILE_NAME).exists():
        click.echo(f"There is no gradebook in {out} yet, so an empty one is made.", err=True)

    def announce(link: str) -> None:
        click.echo(f"Marking {out}. Open this link, and keep it private (Ctrl-C stops):\n{link}")

    serve(out, port, announce, course, url, jobs)
