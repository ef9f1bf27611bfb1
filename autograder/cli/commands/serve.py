from pathlib import Path

import click

from autograder.cli.options import course_option, gradebook_option, require_extra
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
@course_option
def command(out: Path, port: int, course: Course) -> None:
    """Open the marking pages, on this machine only."""
    require_extra("web", "flask")
    require_extra("web", "waitress")
    from autograder.web.server import serve

    def announce(link: str) -> None:
        click.echo(f"Marking {out}. Open this link, and keep it private (Ctrl-C stops):\n{link}")

    serve(out, port, announce)
