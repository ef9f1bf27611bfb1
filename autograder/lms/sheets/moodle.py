"""Moodle: the assignment's grading worksheet or the gradebook's export, and a feedback zip."""

import re

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.lms.outgoing import Report
from autograder.lms.sheets import moodle_numbers
from autograder.lms.sheets.model import Column, Lms, NewSheet, column_out_of, read_number
from autograder.submissions.headings import MAXIMUM
from autograder.submissions.roster import RosterEntry
from autograder.submissions.table import Table, squashed
from autograder.wording import number

GRADE = {"grade", "bewertung", "note", "calificación", "cijfer", "nota", "avaliação", "valutazione"}
SCALE = {"scale", "skala", "barème", "escala", "scala", "schaal"}
NO = {"no", "nein", "non", "nee", "não"}
ITEM = re.compile(r"(?!.* total \()(?:[^:]+: )?(.+) \((Real|Percentage|Letter)\)")
GRADEBOOK = "Grades > Import > CSV file"


def columns(table: Table) -> list[Column]:
    names = [squashed(heading) for heading in table.headings]
    for index, name in enumerate(names):
        if name in GRADE:  # the worksheet
            maxima = [n for n, heading in enumerate(names) if MAXIMUM.search(heading)][:1]
            cells = (row[n] for row in table.rows[table.header + 1 :] for n in maxima)
            maximum = next(filter(None, cells), "")
            unfit = "the assignment is graded on a scale" if SCALE & set(names) else ""
            return [column_out_of(index, "", maximum, unfit)]
    return [
        Column(index, match[1], None, "" if match[2] == "Real" else "export it as Real", GRADEBOOK)
        for index, heading in enumerate(table.headings)
        if (match := ITEM.fullmatch(heading.strip()))
    ]


def maximum(book: Gradebook, grades: list[Grade]) -> float | None:
    """Only this assignment's worksheet has the participant numbers of its download."""
    numbers = {grade.details.get("participant") for grade in grades}
    stated = (
        read_number(cell)
        for entry in book.people.roster(grades[0].assignment)
        if entry.id("moodle") in numbers
        for _, cell in entry.maximum
    )
    return next(stated, None)


def new_sheet(title: str, out_of: float, grades: list[Grade], report: Report) -> NewSheet:
    if not any(grade.lms == "moodle" for grade in grades):
        return _gradebook_import(title, out_of, report)
    downloaded = [grade for grade in grades if grade.lms == "moodle" and not grade.matched_by_hand]
    if downloaded and not any(grade.details.get("participant") for grade in downloaded):
        raise moodle_numbers.MayBeTeams

    def row(grade: Grade) -> list[str | None] | str:
        if not (participant := grade.details.get("participant")):
            return "has no participant number that is certain; give the worksheet as --template"
        return [f"Participant {participant}", grade.name, None, number(out_of), ""]

    # Moodle reads no maximum, and takes a row with no date to be older than any grade or feedback.
    report.note(
        f"Made without a template, this suits only an English Moodle and an assignment out of "
        f"{out_of:g} (--out-of scales it). Upload it before the feedback: Moodle skips anyone who "
        'has a grade or feedback already, unless you tick "Allow updating records".'
    )
    # With no column for comments, the upload cannot erase any.
    header = ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"]
    return NewSheet([header], row)


def _gradebook_import(title: str, out_of: float, report: Report) -> NewSheet:
    def row(grade: Grade) -> list[str | None] | str:
        named_by_email = "@" in grade.student and not grade.matched_by_hand
        email = grade.details.get("email") or (grade.student if named_by_email else "")
        return [email, None] if email else "has no email address here; give --template"

    report.note(f"Map users by their email address, and `{title}` to an item out of {out_of:g}.")
    return NewSheet([["Email address", title]], row, GRADEBOOK)


def refuses(entry: RosterEntry, grade: Grade, score: float, column: Column) -> str:
    ours = grade.details.get("moodle") if grade.lms == "moodle" else ""
    is_own = not grade.matched_by_hand and squashed(grade.name) != squashed(entry.group)
    if ours and is_own and entry.id("moodle") not in ("", ours):
        return "has another participant number here: is this another assignment's worksheet?"
    if squashed(entry.cell("changeable")) in NO:
        return "is locked or overridden in Moodle's gradebook"
    handed_in = entry.get("Status").startswith("Submitted") or squashed(entry.cell("handed in"))
    if grade.status == "missing" and handed_in:
        return "has handed in work in Moodle that has not been graded here"
    if column.out_of and score > column.out_of:
        return f"has {score:g}, and Moodle ignores a grade above {column.out_of:g}"
    return ""


LMS = Lms(
    title="Moodle",
    upload="the assignment's Upload grading worksheet",
    columns=columns,
    new_sheet=new_sheet,
    refuses=refuses,
    confirm=moodle_numbers.confirm,
    maximum=maximum,
    feedback=moodle_numbers.feedback,
    upload_feedback="the assignment's Upload multiple feedback files in a zip",
)
