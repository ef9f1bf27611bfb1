"""Brightspace: the grades export, and a zip for "Add Feedback Files"."""

import re
from collections.abc import Iterator

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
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
from autograder.submissions.table import Table

# `HW 1 Points Grade <Numeric MaxPoints:10 Weight:5>`
HEADING = re.compile(
    r"(?P<title>.+) Points Grade(?: <(?:.*?Max ?Points: ?(?P<points>[\d.,]+))?.*>)?", re.IGNORECASE
)


def columns(table: Table) -> list[Column]:
    return [
        column_out_of(index, match["title"], match["points"] or "")
        for index, heading in enumerate(table.headings)
        if (match := HEADING.fullmatch(heading.strip()))
    ]


def new_sheet(title: str, out_of: float, grades: list[Grade], report: Report) -> NewSheet:
    def row(grade: Grade) -> list[str | None] | str:
        ids = [school_id(grade), login(grade, report)]
        if not any(ids):
            return "has no user name in the download; give the grades export as --template"
        return [*(f"#{one}" if one else "" for one in ids), None, "#"]

    report.note(f"The grade item must be called `{title}` and be out of {out_of:g}.")
    header = ["OrgDefinedId", "Username", f"{title} Points Grade", "End-of-Line Indicator"]
    return NewSheet([header], row)


def feedback(book: Gradebook, grades: list[Grade], _listed: object) -> Iterator[FeedbackFile]:
    for grade in grades:
        prefix = grade.details.get("prefix", "").replace("\\", " ")
        if grade.lms == "brightspace" and prefix:
            yield FeedbackFile(f"{prefix}feedback.html", page_of(book, grade))


LMS = Lms(
    title="Brightspace",
    upload="Grades > Enter Grades > Import",
    columns=columns,
    new_sheet=new_sheet,
    feedback=feedback,
    upload_feedback="the assignment's Add Feedback Files",
)
