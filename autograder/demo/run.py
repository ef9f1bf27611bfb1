"""Grade a made-up class from start to end."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from autograder.batch.run import grade_class
from autograder.course.catalogue import Course
from autograder.demo.made_up import write_class
from autograder.errors import UserError
from autograder.gradebook.book import FILE_NAME, Gradebook
from autograder.gradebook.model import Grade
from autograder.judge.pool import settings_for_own_notebooks
from autograder.reports.insight.report import add_similarity

CLASS_SIZE = 30
MARKS = {1.0: "+", 0.0: "-"}


def run_demo(course: Course, out: Path, workers: int) -> Iterator[str]:
    """Yield what to tell the user, as it happens."""
    name, inbox = course.names()[0], out / "made-up-class"
    if (out / FILE_NAME).exists() and not inbox.exists():
        raise UserError(f"{out} holds a real gradebook. Give the demo another folder with --out.")
    assignment = course.assignment(name)
    write_class(course, assignment, inbox, CLASS_SIZE, accidents=True)
    yield f"{CLASS_SIZE} made-up students handed in {name}, in {inbox}. Grading them now."
    summary = grade_class(
        name, [inbox], out, settings_for_own_notebooks(course.root), workers=workers
    )
    with Gradebook.open(out) as book:
        grades = list(book.grades(name))
    questions = [question.id for question in assignment.autograded]
    legend = "One mark per autograded question: + right, ~ partly right, - wrong or blank."
    yield "\n".join([legend, *(_row(grade, questions) for grade in grades)])
    yield str(summary)
    yield add_similarity(out, name)
    if summary.failures:
        raise UserError("The grader failed on this machine, for the reason above.")
    scored = sorted((grade for grade in grades if grade.score), key=lambda grade: grade.score or 0)
    serve = shlex.join([sys.argv[0], "serve", "--out", str(out)])
    yield (
        f"Open a student's feedback:  {out / name / 'feedback' / scored[len(scored) // 3].page}\n"
        f"Open the class report:      {out / name / 'report.html'}\n"
        f"Open the marking pages:     {serve}"
    )


def _row(grade: Grade, questions: list[str]) -> str:
    if grade.score is None:
        return f"  {grade.student:14} {grade.status}"
    shares = [(grade.scores[question] or 0) / grade.points[question] for question in questions]
    marks = " ".join(MARKS.get(share, "~") for share in shares)
    return f"  {grade.student:14} {marks}  {grade.score:4g} / {grade.max_score:g}  {grade.status}"
