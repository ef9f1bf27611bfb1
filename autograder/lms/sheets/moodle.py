"""Moodle: the assignment's grading worksheet or the gradebook's export, and a feedback zip."""

import re

from autograder.gradebook.model import Grade
from autograder.lms.outgoing import Report
from autograder.lms.sheets.model import Column, Lms, NewSheet, column_out_of
from autograder.submissions.roster import RosterEntry
from autograder.submissions.table import Table, squashed
from autograder.wording import number

GRADE = {"grade", "bewertung", "note", "calificación", "cijfer", "nota", "valutazione"}
MAXIMUM = re.compile("m[aá]x|massim|bestwertung")
SCALE = {"scale", "skala", "barème", "escala"}
ITEM = re.compile(r"(?!.* total \()(?:[^:]+: )?(.+) \((Real|Percentage|Letter)\)")
# A team's download carries the group's id, which can be some other student's participant number.
TEAM = re.compile(r"\d|\b(team|group|gruppe|groupe|grupo|équipe|equipo)\b", re.IGNORECASE)


def columns(table: Table) -> list[Column]:
    names = [squashed(heading) for heading in table.headings]
    for index, name in enumerate(names):
        if name in GRADE:  # the worksheet, where the maximum or the scale comes next
            beside = (row[index + 1 : index + 2] for row in table.rows[table.header + 1 :])
            maximum = next((cells[0] for cells in beside if any(cells)), "")
            maximum = maximum if MAXIMUM.search("".join(names[index + 1 : index + 2])) else ""
            unfit = "the assignment is graded on a scale" if SCALE & set(names) else ""
            return [column_out_of(index, "", maximum, unfit)]
    return [
        Column(index, match[1], unfit="" if match[2] == "Real" else "export it as Real")
        for index, heading in enumerate(table.headings)
        if (match := ITEM.fullmatch(heading.strip()))
    ]


def new_sheet(title: str, out_of: float, grades: list[Grade], report: Report) -> NewSheet:
    if not any(grade.lms == "moodle" for grade in grades):
        return _gradebook_import(title, report)

    def row(grade: Grade) -> list[str | None] | str:
        if not _participant(grade):
            return "may be a team, or has no participant number; give the worksheet as --template"
        return [f"Participant {_participant(grade)}", grade.name, None, number(out_of), ""]

    report.note(
        f"Made without the worksheet, this suits only an English Moodle, an assignment out of "
        f"{out_of:g} and no teams. Otherwise give the worksheet as --template."
    )
    # With no column for comments, the upload cannot erase any.
    header = ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"]
    return NewSheet([header], row)


def _gradebook_import(title: str, report: Report) -> NewSheet:
    def row(grade: Grade) -> list[str | None] | str:
        named_by_email = "@" in grade.student and not grade.matched_by_hand
        email = grade.details.get("email") or (grade.student if named_by_email else "")
        return [email, None] if email else "has no email address here; give --template"

    report.note("This is for Grades > Import > CSV file: map users by their email address.")
    return NewSheet([["Email address", title]], row)


def refuses(entry: RosterEntry, grade: Grade, score: float, column: Column) -> str:
    ours = _participant(grade)
    if (
        ours
        and entry.id("moodle") not in ("", ours)
        and squashed(grade.name) != squashed(entry.group)
    ):
        return "has another participant number here: is this another assignment's worksheet?"
    if entry.get("Grade can be changed") == "No":
        return "is locked or overridden in Moodle's gradebook"
    if grade.status == "missing" and entry.get("Status").startswith("Submitted"):
        return "has handed in work in Moodle that has not been graded here"
    if column.out_of and score > column.out_of:
        return f"has {score:g}, and Moodle ignores a grade above {column.out_of:g}"
    return ""


def feedback(grade: Grade, page: bytes) -> tuple[str, bytes] | None:
    if not _participant(grade):
        return None
    # Moodle splits the name at underscores, and skips one that starts with `.` or `~`.
    name = " ".join(re.sub(r"[\W_]", " ", grade.name).split())[:60] or "Participant"
    joint = grade.details.get("joint", "/")
    return f"{name}_{_participant(grade)}_assignsubmission_file{joint}feedback.html", page


def _participant(grade: Grade) -> str:
    """A number known to be a participant's in this assignment, and not a team's."""
    confirmed = "listed" in grade.details or (grade.lms == "moodle" and grade.roster_id)
    sure = confirmed or (grade.lms == "moodle" and not TEAM.search(grade.name))
    return grade.details.get("moodle", "") if sure else ""


LMS = Lms(
    title="Moodle",
    upload="the assignment's Upload grading worksheet",
    columns=columns,
    new_sheet=new_sheet,
    refuses=refuses,
    feedback=feedback,
    upload_feedback="the assignment's Upload multiple feedback files in a zip",
)
