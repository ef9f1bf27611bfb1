"""One attempt by one student, wherever it came from."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class SubmittedFile:
    name: str  # for people to read; never a path to open
    digest: str  # SHA-256 of the content
    read: Callable[[], bytes]  # on demand, so that a large class is never in memory at once


@dataclass(frozen=True, slots=True)
class Submission:
    student: str
    files: tuple[SubmittedFile, ...]  # candidate notebooks; the judge picks one
    name: str = ""
    lms: str = ""  # "canvas", "moodle" and so on; empty for a plain folder
    submitted_at: datetime | None = None  # naive where the LMS gives no time zone
    late: bool | None = None  # the LMS's own flag, where it has one
    problem: str = ""  # why there is nothing to grade
    notes: tuple[str, ...] = ()
    # What an LMS needs to take grades and feedback back, and more ids to match a roster on.
    details: tuple[tuple[str, str], ...] = ()

    def detail(self, key: str) -> str:
        return next((value for name, value in self.details if name == key), "")
