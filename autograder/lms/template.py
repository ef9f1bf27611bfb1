"""Fill in one column of a file that the instructor downloaded, and leave every other cell."""

import re
from dataclasses import dataclass, replace

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade, Outline
from autograder.lms.outgoing import Choices, Report, label, pair_up, points, why_held
from autograder.lms.sheets.model import Column, Lms, read_number
from autograder.submissions.roster import RosterEntry, roster_of
from autograder.submissions.table import Table, squashed
from autograder.wording import number

NO_GRADE = ("", "-", "Needs Grading", "In Progress")


@dataclass(frozen=True)
class Filled:
    table: Table
    count: int  # of the grades in it
    grades: list[Grade]  # the class, with the ids that a template gives them
    listed: list[RosterEntry]  # the template's students
    upload: str


def fill(
    book: Gradebook,
    table: Table,
    lms: Lms,
    grades: list[Grade],
    wanted: str,
    choices: Choices,
    report: Report,
) -> Filled:
    listed = roster_of(table)
    width = len(table.headings)
    for row in table.rows[table.header :]:
        row += [""] * (width - len(row))
    column, named = _choose(lms, table, book.outline(grades[0].assignment), wanted)
    heading, out_of = table.headings[column.index], column.out_of or choices.out_of
    if choices.out_of not in (None, out_of):
        raise UserError(f"The template says that `{heading}` is out of {out_of:g}. Drop --out-of.")
    column = replace(column, out_of=out_of)
    filled, replaced, known = 0, [], []
    pairs = pair_up(book, grades, listed, "in the template", report)
    for entry, grade in pairs:
        old = table.rows[entry.rows[0]][column.index].strip()
        score = points(grade, column.out_of, choices, report)
        reason = (
            why_held(grade, choices, has_grade=old not in NO_GRADE)
            or lms.no_excusal(grade)
            or lms.refuses(entry, grade, score, column)
        )
        if not lms.refuses(entry, grade, 0, column):
            known.append(_as_listed(grade, entry))
        shown = replace(grade, name=entry.name or grade.name)
        if reason:
            report.leave_out(shown, reason)
            continue
        filled += 1
        report.sent(shown)
        new = lms.excused if grade.excused else number(score)
        if old != new and (grade.excused or read_number(old) != score):
            if old not in NO_GRADE:
                replaced.append(f"  {label(shown)}: {old} to {new}")
            for row_number in entry.rows:
                table.rows[row_number][column.index] = new
    # Feedback goes back under the download's own names, so anonymous work needs no row here.
    paired = {grade.student for _, grade in pairs if grade.attempt}
    known += [grade for grade in grades if grade.student not in paired]
    if not named and len(replaced) > 1 and 2 * len(replaced) > filled:
        raise UserError(
            f"`{heading}` already holds other grades, and may be another assignment. "
            f"To replace them, give --column '{column.title}'."
        )
    changing = f", changing {len(replaced)} there already:" if replaced else "."
    report.notes += [f"Filled in `{heading}`{changing}", *replaced]
    if not column.out_of:
        report.note(
            f"The template does not say what `{heading}` is out of, so nothing is scaled. "
            "--out-of says it."
        )
    return Filled(table, filled, known, listed, column.upload or lms.upload)


def _as_listed(grade: Grade, entry: RosterEntry) -> Grade:
    details = grade.details | dict(entry.ids)
    if entry.id("moodle"):
        details |= {"participant": entry.id("moodle"), "group": entry.group}
    return replace(grade, name=entry.name or grade.name, details=details)


def _choose(lms: Lms, table: Table, outline: Outline, wanted: str) -> tuple[Column, bool]:
    """The column, and whether its name says that it is the one."""
    columns = lms.columns(table)
    if wanted:
        headed = [
            i for i, heading in enumerate(table.headings) if heading.strip() == wanted.strip()
        ]
        found = (
            [column for column in columns if column.index in headed]
            or [column for column in columns if squashed(column.title) == squashed(wanted)]
            or [Column(index, wanted) for index in headed]
        )
    else:
        names = [_words(outline.name), _words(outline.title)]
        found = [one for one in columns if not one.title or _words(one.title) in names] or [
            one for one in columns if any(name in _words(one.title) for name in names)
        ]
    chosen = found or ([] if wanted else columns)
    if len(chosen) != 1:
        options = "; ".join(table.headings[one.index] for one in (found or columns))
        raise UserError(
            f"Which column of {table.path} is for {outline.name}? Give --column one of: {options}."
            if options
            else f"{table.path} has no grade column that {lms.title} would write. "
            "Download it again, or name the column with --column."
        )
    if chosen[0].unfit:
        raise UserError(
            f"`{table.headings[chosen[0].index]}` cannot take points: {chosen[0].unfit}."
        )
    return chosen[0], bool(found)


def _words(title: str) -> str:
    """Padded, so that `quiz 1` is found in `Week 3: Quiz 1` but not in `Quiz 10`."""
    words = re.findall(r"[^_\W]+", title.casefold())
    return f" {' '.join(words)} "
