"""Grade one submission inside Gradescope: `python -m autograder.formats.gradescope_run ROOT`."""

import json
import os
from pathlib import Path

import click

from autograder.course import handout
from autograder.course.catalogue import Course
from autograder.course.model import Assignment
from autograder.formats.gradescope_results import results
from autograder.judge.pool import judge_all
from autograder.judge.results import Job, Settings, Verdict
from autograder.submissions.model import Submission
from autograder.submissions.search import with_notebooks
from autograder.submissions.tree import OnDisk


@click.command()
@click.argument("root", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--self-test", is_flag=True, help="Fail unless the solution gets full marks.")
def main(root: Path, self_test: bool) -> None:
    course = Course.open(root / "source" / "course")
    released = json.loads((root / "source" / "released.json").read_bytes())
    assignment = course.assignment(released["assignment"], released["form"])
    if self_test:
        _prove(course, assignment)
        return
    verdict = _grade(course, assignment, root / "submission")
    answered = course.assignment(assignment.name, verdict.form)
    if verdict.status == "graded" and not accepts(assignment, answered):
        verdict = Verdict("unreadable", "It is not the form of the quiz that was set here.")
    click.echo(f"{verdict.status} {verdict.reason}")  # for the staff alone
    draft = root / "results" / "results.draft"
    draft.write_text(json.dumps(results(verdict, answered), indent=1))
    draft.replace(root / "results" / "results.json")


def accepts(released: Assignment, answered: Assignment) -> bool:
    """A bundle for one form takes that form alone. Any other takes every form of full length."""
    if released.form:
        return answered.form == released.form
    return len(answered.questions) == len(released.questions)


def _grade(course: Course, assignment: Assignment, folder: Path) -> Verdict:
    submission = with_notebooks(Submission("student", ()), OnDisk.given(folder).children())
    if submission.problem:
        return Verdict("unreadable", submission.problem)
    return _judge(course, assignment, {file.name: file.read() for file in submission.files})


def _prove(course: Course, assignment: Assignment) -> None:
    solution = handout.notebook_bytes(assignment, handout.model_answers(assignment))
    verdict = _judge(course, assignment, {"solution.ipynb": solution})
    lost = [result.question for result in verdict.questions if result.outcome != "correct"]
    if verdict.status != "graded" or lost:
        raise click.ClickException(f"The solution fails here: {verdict.reason or ', '.join(lost)}")
    click.echo("The solution gets full marks.")


def _judge(course: Course, assignment: Assignment, notebooks: dict[str, bytes]) -> Verdict:
    settings = Settings(course.root, user="nobody") if os.geteuid() == 0 else Settings(course.root)
    job = Job("student", assignment.name, tuple(notebooks.items()))
    [(_, verdict)] = judge_all([job], settings, workers=1)
    return verdict


if __name__ == "__main__":
    main()
