"""Canvas: the gradebook's CSV, and a zip for "Re-Upload Submissions"."""

import re
from collections.abc import Iterator

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.lms.feedback_files import as_notebook
from autograder.lms.outgoing import Report, page_of
from autograder.lms.sheets.model import (
    Column,
    FeedbackFile,
    Lms,
    NewSheet,
    column_out_of,
    login,
    school_id,
)
from autograder.reports.files import zip_bytes
from autograder.submissions.headings import ID_KINDS, kind_of
from autograder.submissions.roster import RosterEntry
from autograder.submissions.table import Table, squashed
from autograder.wording import number

ASSIGNMENT = re.compile(r"(.*) \(\d+\)", re.DOTALL)
TOTAL = re.compile(r"(Current|Final) (Score|Points|Grade)")  # the importer drops these columns


def columns(table: Table) -> list[Column]:
    below = table.rows[table.header + 1 : table.header + 4]
    # "Points Possible" is translated, but its row is the one with a maximum and no ids.
    ids = [index for index, heading in enumerate(table.headings) if kind_of(heading) in ID_KINDS]
    unnamed = (row for row in below if not any(row[index].strip() for index in ids))
    possible = next((row for row in unnamed if re.search(r"\d", "".join(row))), None)
    possible = next((row for row in below if squashed(row[0]) == "pointspossible"), possible)
    found = []
    for index, heading in enumerate(table.headings):
        if (match := ASSIGNMENT.fullmatch(heading.strip())) and not TOTAL.search(heading):
            maximum = possible[index] if possible else ""
            found.append(column_out_of(index, match[1], maximum))
    return found


def new_sheet(title: str, out_of: float, grades: list[Grade], report: Report) -> NewSheet:
    if TOTAL.search(title):
        raise UserError(f"Canvas ignores a column called `{title}`. Choose another with --column.")

    def row(grade: Grade) -> list[str | None] | str:
        ids = [grade.details.get("canvas", ""), school_id(grade), login(grade, report)]
        if grade.lms == "canvas" and not ids[0]:
            return "is anonymous, and Canvas imports no grades until they are posted"
        if not any(ids):
            return "has no Canvas id here; give --template"
        return [grade.name or grade.student, *ids, "", None]

    report.note(
        f"Canvas will offer `{title}` as a new assignment unless one has that title, and will "
        f"set its points to {out_of:g}. --template fills in an assignment as it is."
    )
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title]
    return NewSheet([header, ["    Points Possible", "", "", "", "", number(out_of)]], row)


def refuses(entry: RosterEntry, grade: Grade, score: float, column: Column) -> str:
    cell = entry.columns[column.index][1]
    if cell == "N/A":
        return "is not assigned this work in Canvas, or it is still anonymous"
    return "is excused in Canvas" if cell.upper() == "EX" and not grade.excused else ""


def feedback(book: Gradebook, grades: list[Grade], _listed: object) -> Iterator[FeedbackFile]:
    """Canvas gives the file the name of the student's upload, so it must be of the same type."""
    for grade in grades:
        attachment, extension = grade.details.get("attachment"), grade.details.get("extension")
        if grade.lms == "canvas" and attachment and extension in ("ipynb", "zip"):
            user, page = grade.details.get("canvas"), page_of(book, grade)
            who = f"feedback_{user}" if user else grade.student
            yield FeedbackFile(
                f"{who}_{attachment}_feedback.{extension}",
                as_notebook(page) if extension == "ipynb" else zip_bytes([("feedback.html", page)]),
            )


LMS = Lms(
    title="Canvas",
    upload="Grades > Import",
    columns=columns,
    new_sheet=new_sheet,
    excused="EX",
    refuses=refuses,
    feedback=feedback,
    upload_feedback="the assignment's Re-Upload Submissions",
)
