import json

import click

from autograder.cli.options import course_option
from autograder.course.catalogue import Course


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every question.")
@course_option
def command(as_json: bool, course: Course) -> None:
    """List the assignments and quizzes."""
    assignments = [course.assignment(name) for name in course.names()]
    if as_json:
        listing = [
            {
                "name": assignment.name,
                "kind": assignment.kind,
                "questions": [
                    {"id": question.id, "points": question.points, "kind": question.kind}
                    for question in assignment.questions
                ],
            }
            for assignment in assignments
        ]
        click.echo(json.dumps(listing, indent=2))
        return
    for assignment in assignments:
        points = sum(question.points for question in assignment.questions)
        size = f"{len(assignment.questions):3} questions {points:4g} points"
        click.echo(f"{assignment.name:24}{size}  {assignment.title}")
