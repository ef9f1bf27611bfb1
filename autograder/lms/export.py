"""Write the files that take an assignment's grades and feedback back to an LMS."""

import csv
import io
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.lms import outgoing
from autograder.lms.outgoing import Choices, Report
from autograder.lms.sheets import blackboard, brightspace, canvas, moodle, peers
from autograder.lms.sheets.model import Lms
from autograder.lms.template import fill
from autograder.reports.files import write_atomically, zip_bytes
from autograder.reports.grades_csv import text_cell
from autograder.submissions.roster import read_class_table
from autograder.submissions.table import Row, Table
from autograder.wording import count, number

SYSTEMS = {
    "canvas": canvas.LMS,
    "moodle": moodle.LMS,
    "blackboard": blackboard.LMS,
    "brightspace": brightspace.LMS,
}
PEERS = {"otter": ("final_grades.csv", peers.otter), "nbgrader": ("nbgrader.csv", peers.nbgrader)}


@dataclass
class Exported(Report):
    files: list[tuple[Path, str]] = field(default_factory=list)  # and what each holds


def export(
    book: Gradebook,
    name: str,
    to: str,
    choices: Choices,
    template: Path | None = None,
    column: str = "",
) -> Exported:
    grades = outgoing.read_grades(book, name)
    if not grades:
        raise UserError(f"Nobody has a grade for {name} yet. Run `treegrade grade`.")
    report, folder = Exported(), book.folder / name
    folder.mkdir(exist_ok=True)
    if to in PEERS:
        if template or column:
            raise UserError(f"--to {to} has fixed columns, and takes no --template or --column.")
        file_name, make_rows = PEERS[to]
        path = folder / file_name
        rows = make_rows(book, grades, choices, report)
        write_atomically(path, _csv(Table(path, rows, 0, newline="\n")))
        report.files.append((path, count(len(grades) - len(report.left_out), "grade")))
        return report
    lms, path = SYSTEMS[to], folder / f"{to}.csv"
    if template:
        table = read_class_table(template)
        filled, grades = fill(table, lms, book.outline(name), grades, column, choices, report)
    else:
        rows, filled = _new_rows(lms, column or name, grades, choices, report)
        table = Table(path, rows, 0, quote_all=lms.quote_all)
    if table.delimiter not in ",;":
        table.delimiter = ","
    write_atomically(path, _csv(table))
    report.files.append((path, f"{count(filled, 'grade')}, for {lms.upload}"))
    _write_feedback(book, lms, grades, folder / f"{to}-feedback.zip", report)
    return report


def _new_rows(
    lms: Lms, title: str, grades: list[Grade], choices: Choices, report: Report
) -> tuple[list[Row], int]:
    """A student who is left out has no row at all: an empty cell would erase their grade."""
    out_of = outgoing.usual_maximum(grades)
    sheet = lms.new_sheet(title, out_of, grades, report)
    rows = []
    for grade in grades:
        row = outgoing.why_held(grade, choices) or lms.no_excusal(grade) or sheet.row(grade)
        if isinstance(row, str):
            report.leave_out(grade, row)
            continue
        score = number(outgoing.points(grade, out_of, choices, report))
        score = lms.excused if grade.excused else score
        rows.append([score if cell is None else text_cell(cell) for cell in row])
    return sheet.head + rows, len(rows)


def _write_feedback(
    book: Gradebook, lms: Lms, grades: list[Grade], path: Path, report: Exported
) -> None:
    if not lms.feedback:
        return
    feedback, wanted = lms.feedback, list(filter(outgoing.has_feedback, grades))
    files = (feedback(grade, outgoing.page_of(book, grade)) for grade in wanted)
    content = zip_bytes(filter(None, files))
    written = len(zipfile.ZipFile(io.BytesIO(content)).namelist())
    if without := len(wanted) - written:
        report.note(
            f"No feedback file for {count(without, 'student')}: {lms.title} could not tell whose "
            f"it is. Their pages are in {path.parent / 'feedback'}."
        )
    if written:
        write_atomically(path, content)
        report.files.append((path, f"{count(written, 'file')}, for {lms.upload_feedback}"))
    else:
        path.unlink(missing_ok=True)  # an earlier export's would no longer go with the grades


def _csv(table: Table) -> bytes:
    """In UTF-8 and from the header down, which is all that an importer takes."""
    quoting: Any = csv.QUOTE_ALL if table.quote_all else csv.QUOTE_MINIMAL
    lines = []
    for row in table.rows[table.header :]:
        line = io.StringIO()
        # Only a writer that ends rows with both characters quotes a cell that holds either.
        csv.writer(line, delimiter=table.delimiter, quoting=quoting).writerow(row)
        lines.append(line.getvalue().removesuffix("\r\n") + table.newline)
    return "".join(lines).encode("utf-8-sig" if table.bom else "utf-8")
