"""The columns of Otter's `final_grades.csv` and of `nbgrader export`, for scripts that read them.

Both tools write 0 for work they could not grade. Here those cells are empty.
"""

from datetime import UTC, datetime

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.lms.outgoing import Choices, Report, why_held
from autograder.reports.grades_csv import text_cell
from autograder.submissions.table import Row

NBGRADER_COLUMNS = (
    "assignment duedate timestamp student_id last_name first_name email "
    "raw_score late_submission_penalty score max_score"
)


def otter(book: Gradebook, grades: list[Grade], choices: Choices, report: Report) -> list[Row]:
    possible = {question: points for grade in grades for question, points in grade.points.items()}
    questions = sorted(possible)
    total = max(grade.max_score for grade in grades)
    rows = [
        ["file", *questions, "total_points_earned", "percent_correct", "grading_status"],
        [
            "points-per-question",
            *(_float(possible[q]) for q in questions),
            _float(total),
            "1.0",
            "--",
        ],
    ]
    for grade, student in zip(grades, _ids(book, grades), strict=True):
        numbers: list[float | None] = [None] * (len(questions) + 2)
        if _goes_out(grade, choices, report):
            score = grade.score or 0
            numbers = [grade.scores.get(q) or 0 if q in grade.points else None for q in questions]
            numbers += [score, score / grade.max_score if grade.max_score else None]
        status = "excused" if grade.excused else grade.status.replace("graded", "Completed")
        rows.append([text_cell(_file(book, grade, student)), *map(_float, numbers), status])
    return rows


def nbgrader(book: Gradebook, grades: list[Grade], choices: Choices, report: Report) -> list[Row]:
    rows = [NBGRADER_COLUMNS.split()]
    due = book.policy().rules(grades[0].assignment).due
    for grade, student in zip(grades, _ids(book, grades), strict=True):
        numbers: list[float | None] = [None] * 3
        if _goes_out(grade, choices, report):
            score = grade.score or 0
            numbers = [score + grade.penalty, grade.penalty, score]
        time = datetime.fromisoformat(grade.submitted_at) if grade.submitted_at else None
        last, _, first = grade.name.partition(", ")
        person = (student, last, first, grade.details.get("email", ""))
        when = [grade.assignment, _utc(due), _utc(time)]
        rows.append([*when, *map(text_cell, person), *map(_float, [*numbers, grade.max_score])])
    return rows


def _goes_out(grade: Grade, choices: Choices, report: Report) -> bool:
    if reason := "is excused" if grade.excused else why_held(grade, choices):
        report.leave_out(grade, reason)
    return not reason


def _ids(book: Gradebook, grades: list[Grade]) -> list[str]:
    """A script would take a mistyped id or a misnamed file at its word, so `match` replaces it."""
    match = book.policy().rules(grades[0].assignment).match
    ids = [
        match.get(one.student, one.student) if one.matched_by_hand else one.student
        for one in grades
    ]
    # Whoever really has that id is listed under a stand-in for it, and now gets it back.
    freed = {one.student for one in grades} - set(ids)
    return [
        grade.roster_id if grade.status == "missing" and grade.roster_id in freed else student
        for grade, student in zip(grades, ids, strict=True)
    ]


def _file(book: Gradebook, grade: Grade, student: str) -> str:
    verdict = book.attempts.verdict(grade.attempt) if grade.attempt else None
    name = verdict.file.partition("/")[0] if verdict and not grade.matched_by_hand else ""
    return name if student in name and name.endswith((".ipynb", ".zip")) else student


def _float(value: float | None) -> str:
    return "" if value is None else str(round(float(value), 4))


def _utc(time: datetime | None) -> str:
    if time and time.tzinfo:
        time = time.astimezone(UTC).replace(tzinfo=None)
    return str(time or "")
