"""What the judge is asked, and what it finds. Importing this loads no scientific library."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from autograder.course.model import Assignment

Outcome = Literal["correct", "partial", "wrong", "unanswered", "stopped"]


@dataclass(frozen=True)
class Settings:
    course: Path
    timeout: float | None = None  # per cell or call; None takes the assignment's own
    sandbox: bool = True
    private: tuple[Path, ...] = ()  # kept from student code even inside a library folder
    user: str = ""  # run student code as this user, which stands in for Landlock where it is absent

    def timeout_for(self, assignment: Assignment) -> float:
        return float(self.timeout or assignment.timeout)


@dataclass(frozen=True)
class Job:
    key: str  # the caller's own, handed back with the verdict
    assignment: str
    files: tuple[tuple[str, bytes], ...]  # candidate notebooks: (name, content)
    record: bytes = b""  # from an earlier verdict; used wherever it can still answer
    only: tuple[str, ...] = ()  # judge these questions alone
    every_example: bool = False  # run even the illustrations that no answer depends on


@dataclass(frozen=True)
class CaseResult:
    name: str
    hidden: bool
    passed: bool
    message: str = ""


@dataclass(frozen=True)
class QuestionResult:
    question: str
    score: float
    points: float
    outcome: Outcome
    message: str = ""  # the one problem to report, or why a right answer is; `code` in backticks
    cases: tuple[CaseResult, ...] = ()


@dataclass(frozen=True)
class CellProblem:
    """An error or accident in a cell. All are collected before any hidden case runs."""

    cell: int  # counted from 1, over all the submitted notebook's cells
    line: str
    message: str
    question: str = ""


@dataclass(frozen=True)
class Verdict:
    status: Literal["graded", "unreadable", "grader_error"]
    reason: str = ""
    file: str = ""  # which candidate was graded
    form: str = ""
    questions: tuple[QuestionResult, ...] = ()
    written: dict[str, str] = field(default_factory=dict)  # by question id; "" if blank
    problems: tuple[CellProblem, ...] = ()
    notes: tuple[str, ...] = ()
    sandboxed: bool = True
    replayed: bool = False  # judged from the record, without running the notebook
    record: bytes = b""
