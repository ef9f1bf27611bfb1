from pathlib import Path

import click

from autograder.cli.options import course_option, gradebook_option, require_extra
from autograder.course.catalogue import Course


@click.group("lti")
def command() -> None:
    """Connect `treegrade serve` to an LMS over LTI 1.3."""


@command.command()
@click.argument("url")
@gradebook_option
@course_option
def link(url: str, out: Path, course: Course) -> None:
    """Make a one-time link for an LMS's dynamic registration.

    URL is the server's public address, as given to `treegrade serve --url`.
    """
    require_extra("lti", "pylti1p3")
    from autograder.web.lti.administration import registration_link

    click.echo(registration_link(out, url))


@command.command()
@gradebook_option
@course_option
def status(out: Path, course: Course) -> None:
    """List the registered LMSs, their courses, and what is waiting or has failed."""
    require_extra("lti", "pylti1p3")
    from autograder.web.lti.administration import status

    report, is_well = status(out)
    click.echo(report)
    if not is_well:
        raise SystemExit(1)


@command.command()
@click.argument("to", type=click.Path(path_type=Path))
@gradebook_option
@course_option
def backup(to: Path, out: Path, course: Course) -> None:
    """Copy the key, the registrations and every gradebook to the new folder TO.

    The server may be running. To restore, serve that folder.
    """
    require_extra("lti", "pylti1p3")
    from autograder.web.lti.administration import back_up

    click.echo(back_up(out, to))
