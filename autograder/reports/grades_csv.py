"""`grades.csv`: one row per student."""

import csv
import io
import re
from collections.abc import Iterable

from autograder.gradebook.model import Grade, Outline
from autograder.wording import number

# Some spreadsheets split cells at a semicolon or a tab, and take full-width signs for formulas.
FORMULA = re.compile(r"(^|[;\t\r\n])(?=[ \"]*[=+\-@＝＋－＠])|^(?=[\t\r\n])")
FIRST_COLUMNS = ("student", "status", "score", "max_score")
LAST_COLUMNS = (
    *("name", "roster_id", "raw_score", "penalty", "days_late", "excused"),
    *("submitted_at", "attempts", "form", "sandboxed", "notes"),
)


def text_cell(text: str) -> str:
    """Text that no spreadsheet will run."""
    return FORMULA.sub(r"\1'", text)


def grades_csv(outline: Outline, grades: Iterable[Grade]) -> bytes:
    questions = [question.id for question in outline.questions]
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow([*FIRST_COLUMNS, *questions, *LAST_COLUMNS])
    writer.writerows(_row(grade, questions) for grade in grades)
    return table.getvalue().encode(errors="replace")


def _row(grade: Grade, questions: list[str]) -> list[str]:
    scored = grade.raw_score is not None
    return [
        text_cell(grade.student),
        grade.status,
        number(grade.score),
        number(grade.max_score),
        *(number(grade.scores.get(question)) for question in questions),
        text_cell(grade.name),
        text_cell(grade.roster_id),
        number(grade.raw_score),
        number(grade.penalty if scored else None),
        number(grade.days_late if scored else None),
        "yes" if grade.excused else "",
        grade.submitted_at,
        str(grade.attempts),
        text_cell(grade.form),
        "no" if not grade.sandboxed else "yes" if scored and grade.attempt else "",
        text_cell(" ".join([grade.reason, *grade.flags, *grade.notes]).strip()),
    ]
