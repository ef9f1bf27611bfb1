"""What the gradebook hands out."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from autograder.errors import UserError

Status = Literal["graded", "needs_marking", "missing", "unreadable", "grader_error"]
WHOLE = ""  # in place of a question id: the submission as a whole


class Conflict(UserError):
    """Someone else changed the same thing first. Nothing was saved."""


@dataclass(frozen=True)
class OutlineQuestion:
    id: str
    number: str
    title: str
    kind: Literal["auto", "written"]
    points: float
    prompt: str = ""  # written questions only
    model_answer: str = ""  # for markers, never for students

    def capped(self, rubric_total: float) -> float:
        return min(max(rubric_total, 0), self.points)


@dataclass(frozen=True)
class Outline:
    name: str
    title: str
    kind: Literal["assignment", "quiz"]
    questions: tuple[OutlineQuestion, ...]

    @property
    def written(self) -> tuple[OutlineQuestion, ...]:
        return tuple(question for question in self.questions if question.kind == "written")


@dataclass(frozen=True)
class Link:
    """Whose work a student is graded on, and who they are on the roster."""

    student: str
    source: str  # the `student` of their attempts: their own, their team's, or "" if missing
    roster_id: str = ""
    name: str = ""
    ids: dict[str, str] = field(default_factory=dict)  # by kind, such as "email"
    problem: str = ""

    @property
    def all_ids(self) -> list[str]:
        return [one for one in (self.student, self.roster_id, *self.ids.values()) if one]


@dataclass(frozen=True)
class Result:
    """The part of a verdict that scoring needs."""

    status: Literal["graded", "unreadable", "grader_error"]
    reason: str
    form: str = ""
    sandboxed: bool = True
    notes: list[str] = field(default_factory=list)
    scores: dict[str, list[float]] = field(default_factory=dict)  # score and points, by question
    answers: dict[str, int] = field(default_factory=dict)  # the written answer's id, by question


@dataclass(frozen=True)
class Attempt:
    """A stored Submission, with its result once it has been judged."""

    id: int
    assignment: str
    student: str
    received_at: datetime
    turn: int  # the latest has the greatest, even if it is an earlier file that was put back
    files: list[list[str]]  # name and digest of each candidate notebook
    name: str
    lms: str
    submitted_at: datetime | None
    late: bool | None
    problem: str
    notes: list[str]
    details: dict[str, str]
    result: Result | None
    error: str  # why the last regrade failed, where an earlier result stands

    @property
    def status(self) -> str:
        return self.result.status if self.result else "pending"


def latest(attempts: list[Attempt]) -> Attempt:
    return max(attempts, key=lambda attempt: attempt.turn)


@dataclass(frozen=True)
class RubricLine:
    id: int
    text: str
    points: float


@dataclass(frozen=True)
class Answer:
    """One distinct written answer, and its mark."""

    id: int
    assignment: str
    question: str
    text: str
    version: int  # 0 until it is marked
    items: tuple[int, ...]
    comment: str
    marker: str


@dataclass(frozen=True)
class Adjustment:
    score: float | None = None
    reason: str = ""  # for the history; the student sees only the comment
    comment: str = ""
    attempt: int | None = None  # the one that counted when the score was set
    out_of: float = 0  # what the question, or the whole, was worth then
    version: int = 0


@dataclass
class Grade:
    """One student's final grade on one assignment, after marks, overrides and policy."""

    assignment: str
    student: str
    status: Status = "missing"
    score: float | None = None  # None when there is nothing to give, or the student is excused
    max_score: float = 0
    raw_score: float | None = None
    penalty: float = 0  # in points
    scores: dict[str, float | None] = field(default_factory=dict)  # None: no score yet
    points: dict[str, float] = field(default_factory=dict)  # the questions that count for them
    overridden: list[str] = field(default_factory=list)
    excused: bool = False
    pending: bool = False  # waits for the grader; the status is grader_error until then
    reason: str = ""  # why the status is missing, unreadable or grader_error
    name: str = ""
    roster_id: str = ""
    matched_by_hand: bool = False  # by `match` in the policy, so `student` may name someone else
    lms: str = ""
    details: dict[str, str] = field(default_factory=dict)  # the Submission's, and the roster's ids
    attempt: int | None = None  # the id of the one that counts
    attempts: int = 0
    submitted_at: str = ""  # ISO 8601
    days_late: int = 0
    form: str = ""
    sandboxed: bool = True
    comment: str = ""  # the instructor's, on the whole
    notes: list[str] = field(default_factory=list)  # fit for the student
    flags: list[str] = field(default_factory=list)  # for the instructor alone
    page: str = ""  # the feedback file's name, safe and unique on any file system
    revision: int = 0  # grows across the gradebook whenever this grade changes

    @property
    def standing(self) -> "Standing":
        return Standing(
            self.status, self.score, self.max_score, self.penalty, self.excused, self.scores
        )


@dataclass(frozen=True)
class Standing:
    """The figures of a grade that the history keeps."""

    status: str
    score: float | None
    max_score: float
    penalty: float
    excused: bool
    scores: dict[str, float | None]


@dataclass(frozen=True)
class Change:
    id: int
    student: str
    at: datetime
    who: str
    why: str
    before: Standing | None
    after: Standing
