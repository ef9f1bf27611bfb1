"""Blackboard: the Grade Center's offline file. It takes no feedback files in bulk."""

import re

from autograder.gradebook.model import Grade
from autograder.lms.outgoing import Report
from autograder.lms.sheets.model import Column, Lms, NewSheet, column_out_of, login
from autograder.submissions.table import Table

# `HW 1 [Total Pts: 10 Score] |409578`. A calculated column has "up to 10" for the number.
HEADING = re.compile(r"(?P<title>.*?)(?: \[[^\[\]:]*: (?P<points>[^\[\]]*)\])? ?\|\d+", re.DOTALL)
NOT_POINTS = ("Percentage", "Letter", "Text", "Complete/Incomplete")


def columns(table: Table) -> list[Column]:
    found = []
    for index, heading in enumerate(table.headings):
        match = HEADING.fullmatch(heading.strip())
        if match and (not match["points"] or match["points"][0].isdigit()):
            maximum, _, shown_as = (match["points"] or "").partition(" ")
            unfit = "set its primary display to Score" if shown_as in NOT_POINTS else ""
            found.append(column_out_of(index, match["title"], maximum, unfit))
    return found


def new_sheet(title: str, out_of: float, grades: list[Grade], report: Report) -> NewSheet:
    def row(grade: Grade) -> list[str | None] | str:
        username = login(grade, report)
        return [username, None] if username else "has no user name here; give --template"

    report.note(
        f"Blackboard will add `{title}` as a text column worth 0 points; edit it to be a score "
        f"out of {out_of:g}. --template fills in an assignment's own column."
    )
    return NewSheet([["Username", title]], row)


LMS = Lms(
    title="Blackboard",
    upload="Grade Center > Work Offline > Upload",
    columns=columns,
    new_sheet=new_sheet,
    quote_all=True,
)
