"""What an LMS's module must say about its files."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.lms.outgoing import Choices, Report
from autograder.submissions.roster import RosterEntry
from autograder.submissions.table import Row, Table


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    out_of: float | None = None
    unfit: str = ""  # why it cannot take points
    upload: str = ""  # where the file goes, if not to the LMS's usual page


@dataclass(frozen=True)
class NewSheet:
    """A file made without a template. Each student's row has None where the score goes."""

    head: list[Row]
    row: Callable[[Grade], Sequence[str | None] | str]  # or why the student cannot be listed
    upload: str = ""  # as for a column


@dataclass(frozen=True)
class FeedbackFile:
    name: str
    content: bytes
    readers: int = 1  # how many students it reaches


# From the grades that have feedback, and the template's students if there is one.
Feedback = Callable[[Gradebook, list[Grade], Sequence[RosterEntry]], Iterable[FeedbackFile]]


@dataclass(frozen=True)
class Lms:
    title: str
    upload: str  # where the grade file goes
    columns: Callable[[Table], list[Column]]  # the grade columns of a template
    new_sheet: Callable[[str, float, list[Grade], Report], NewSheet]  # from title and maximum
    excused: str = ""  # what to write for an excused student, if anything can be
    quote_all: bool = False
    # Why this row of a template must stay as it is, given the score and the column.
    refuses: Callable[[RosterEntry, Grade, float, Column], str] = lambda *_: ""
    # The grades, with whatever their ids need before they can be trusted.
    confirm: Callable[[Gradebook, list[Grade], Choices], list[Grade]] = lambda _, same, __: same
    # The assignment's maximum in the LMS, where the roster was a file that states it.
    maximum: Callable[[Gradebook, list[Grade]], float | None] = lambda *_: None
    feedback: Feedback | None = None
    upload_feedback: str = ""

    def no_excusal(self, grade: Grade) -> str:
        cannot = grade.excused and not self.excused
        return f"is excused, which a file cannot tell {self.title}" if cannot else ""


def read_number(text: str) -> float | None:
    """As LMSs write points in any locale. The last mark is the decimal one, but for `1,000`."""
    text = unicodedata.normalize("NFKC", text.strip()[:40])
    text = re.sub(r"\s|[.,](?=.*[.,])|,(?=000$)", "", text).replace(",", ".")
    return float(text) if re.fullmatch(r"\d+(\.\d+)?([eE][+-]?\d\d?)?", text) else None


def column_out_of(index: int, title: str, maximum: str, unfit: str = "") -> Column:
    """A maximum that cannot be read must not pass for none: the scores would go unscaled."""
    out_of = read_number(maximum)
    if maximum.strip() and out_of is None:
        unfit = unfit or f"its maximum, `{maximum.strip()}`, is not a number"
    return Column(index, title, out_of, unfit)


def school_id(grade: Grade) -> str:
    return grade.details.get("sis") or grade.details.get("id", "")


def login(grade: Grade, report: Report) -> str:
    """Work in a plain folder is most often named after the login."""
    if grade.details.get("login") or grade.lms not in ("", "nbgrader") or grade.matched_by_hand:
        return grade.details.get("login", "")
    if grade.details.get("canvas") or school_id(grade) not in ("", grade.student):
        return ""
    report.note("File names stand in for user names. If they are not, give --template.")
    return grade.student
