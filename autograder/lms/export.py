"""Write the files that take an assignment's grades and feedback back to an LMS."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.lms import outgoing
from autograder.lms.outgoing import Choices, Report
from autograder.lms.sheets import blackboard, brightspace, canvas, moodle, peers
from autograder.lms.sheets.model import Lms
from autograder.lms.template import Filled, fill
from autograder.reports.files import write_atomically, zip_bytes
from autograder.reports.grades_csv import text_cell
from autograder.submissions.roster import read_class_table
from autograder.submissions.table import Table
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
    report, folder = Exported(), book.folder / name
    grades = outgoing.read_grades(book, name, report)
    folder.mkdir(exist_ok=True)
    if to in PEERS:
        if template or column or choices.out_of:
            raise UserError(
                f"--to {to} has fixed columns, and takes no --template, --column or --out-of."
            )
        file_name, make_rows = PEERS[to]
        path = folder / file_name
        rows = make_rows(book, grades, choices, report)
        write_atomically(path, _csv(Table(path, rows, 0, newline="\n")))
        report.files.append((path, count(len(grades) - len(report.left_out), "grade")))
        return report
    lms, path = SYSTEMS[to], folder / f"{to}.csv"
    grades = lms.confirm(book, grades, choices)
    if template:
        table = read_class_table(template)
        filled = fill(book, table, lms, grades, column, choices, report)
    else:
        choices = replace(choices, out_of=choices.out_of or lms.maximum(book, grades))
        filled = _new_table(lms, path, column or name, grades, choices, report)
    write_atomically(path, _csv(filled.table))
    holds = f"{count(filled.count, 'grade')}, for {filled.upload}"
    report.files.append((path, holds if filled.count else "no grades, so nothing to upload"))
    _write_feedback(book, lms, filled, folder / f"{to}-feedback.zip", report)
    return report


def _new_table(
    lms: Lms, path: Path, title: str, grades: list[Grade], choices: Choices, report: Report
) -> Filled:
    """A student who is left out has no row at all: an empty cell would erase their grade."""
    out_of = choices.out_of or outgoing.usual_maximum(grades)
    sheet = lms.new_sheet(title, out_of, grades, report)
    rows = []
    for grade in grades:
        row = outgoing.why_held(grade, choices) or lms.no_excusal(grade) or sheet.row(grade)
        if isinstance(row, str):
            report.leave_out(grade, row)
            continue
        report.sent(grade)
        score = number(outgoing.points(grade, out_of, choices, report))
        score = lms.excused if grade.excused else score
        rows.append([score if cell is None else text_cell(cell) for cell in row])
    table = Table(path, sheet.head + rows, 0, quote_all=lms.quote_all)
    return Filled(table, len(rows), grades, [], sheet.upload or lms.upload)


def _write_feedback(
    book: Gradebook, lms: Lms, filled: Filled, path: Path, report: Exported
) -> None:
    if not lms.feedback:
        return
    wanted = list(filter(outgoing.has_feedback, filled.grades))
    files, readers = lms.feedback(book, wanted, filled.listed), []

    def members() -> Iterator[tuple[str, bytes]]:  # one page in memory at a time
        for file in files:
            readers.append(file.readers)
            yield file.name, file.content

    content = zip_bytes(members())
    if without := len(wanted) - sum(readers):
        report.note(
            f"No feedback file for {count(without, 'student')}: {lms.title} could not tell whose "
            f"it is. Their pages are in {path.parent / 'feedback'}."
        )
    if readers:
        write_atomically(path, content)
        report.files.append((path, f"{count(len(readers), 'file')}, for {lms.upload_feedback}"))
    else:
        path.unlink(missing_ok=True)  # an earlier export's would no longer go with the grades


def _csv(table: Table) -> bytes:
    """In UTF-8 and from the header down, which is all that an importer takes."""
    quoting: Any = csv.QUOTE_ALL if table.quote_all else csv.QUOTE_MINIMAL
    delimiter, lines = table.delimiter if table.delimiter in ",;" else ",", []
    for row in table.rows[table.header :]:
        line = io.StringIO()
        # Only a writer that ends rows with both characters quotes a cell that holds either.
        csv.writer(line, delimiter=delimiter, quoting=quoting).writerow(row)
        lines.append(line.getvalue().removesuffix("\r\n") + table.newline)
    return "".join(lines).encode("utf-8-sig" if table.bom else "utf-8")
