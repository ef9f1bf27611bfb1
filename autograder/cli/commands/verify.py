import click

from autograder.cli.options import course_option, jobs_option
from autograder.course.catalogue import Course
from autograder.errors import UserError


@click.command("verify")
@click.argument("name", required=False)
@click.option("--question", "only", multiple=True, metavar="ID", help="Only this question.")
@click.option("--mutants", is_flag=True, help="List changes to the solution that keep full marks.")
@jobs_option
@course_option
def command(
    name: str | None, only: tuple[str, ...], mutants: bool, jobs: int, course: Course
) -> None:
    """Prove the tests against the solution, the blank handout and the answer bank."""
    from autograder.authoring.verify import surviving_mutants, verify

    if only and not name:
        raise UserError("Name the assignment that the question is in.")
    faults = 0
    for each in [name] if name else course.names():
        findings = (surviving_mutants if mutants else verify)(course, each, only, jobs)
        for fault in findings.faults:
            click.echo(f"  {fault}")
        if mutants:
            click.echo(f"{each}: {findings.tried} mutants, {len(findings.faults)} survived")
        else:
            faults += len(findings.faults)
            click.echo(f"{each}: {findings.tried} notebooks tried, {len(findings.faults)} faults")
    if faults:
        raise UserError("The course does not verify.")
