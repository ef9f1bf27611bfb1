"""Pick the notebook to grade among a student's files, without looking at any score."""

import re
from dataclasses import dataclass
from functools import lru_cache

from autograder.course.catalogue import Course
from autograder.course.model import Assignment
from autograder.errors import SourceError, UserError
from autograder.judge.landmarks import Landmarks, Piece
from autograder.judge.results import Job
from autograder.judge.written import written_answers
from autograder.submissions.notebook import SubmittedCell, Unreadable, read_notebook

RULE = "the one with the most questions answered, and of those the last by name, backups aside"
SET_ASIDE = re.compile(r"(?<![a-z])(?:backup|bak|old)(?![a-z])", re.IGNORECASE)


@dataclass(frozen=True)
class Chosen:
    file: str
    assignment: Assignment
    pieces: list[Piece]
    written: dict[str, str]

    @property
    def answered(self) -> int:
        typed = {name for piece in self.pieces if not piece.untouched for name in piece.binds}
        coded = sum(not typed.isdisjoint(question.names) for question in self.assignment.autograded)
        return coded + sum(map(bool, self.written.values()))


def choose(course: Course, job: Job) -> tuple[Chosen, tuple[str, ...]]:
    """The notebook to grade, and notes on the files that were passed over."""
    usable, refusals = [], []
    for name, content in job.files:
        try:
            usable.append(_read(course, job.assignment, name, content))
        except Unreadable as cause:
            refusals.append(f"{name}: {cause}")
    if not usable:
        raise Unreadable(" ".join(refusals) or "There is no notebook in this submission.")
    chosen = max(reversed(usable), key=lambda one: (one.answered, not SET_ASIDE.search(one.file)))
    notes = [f"Not graded. {refusal}" for refusal in refusals]
    if len(usable) > 1:
        notes.insert(0, f"Of {len(usable)} notebooks, {chosen.file} was graded: {RULE}.")
    return chosen, tuple(notes)


def _read(course: Course, name: str, file: str, content: bytes) -> Chosen:
    cells = read_notebook(content)
    try:
        form = course.form_of(name, [cell.source for cell in cells])
        assignment = course.assignment(name, form)
    except SourceError:
        raise
    except UserError as error:
        _refuse_if_another(course, name, cells)
        raise Unreadable(str(error)) from None
    pieces = _landmarks(course, name, form).pieces(cells)
    chosen = Chosen(file, assignment, pieces, written_answers(assignment, pieces))
    if not _has_question_of(assignment, pieces):
        _refuse_if_another(course, name, cells)
        if not chosen.answered:
            raise Unreadable(f"It has none of the questions of {name}.")
    return chosen


def _refuse_if_another(course: Course, name: str, cells: list[SubmittedCell]) -> None:
    for other in course.names():
        if other != name:
            landmarks = _landmarks(course, other, "")
            if _has_question_of(landmarks.assignment, landmarks.pieces(cells)):
                raise Unreadable(f"It is a notebook for {other}, not for {name}.")


def _has_question_of(assignment: Assignment, pieces: list[Piece]) -> bool:
    return any(p.position is not None and assignment.cells[p.position].question for p in pieces)


@lru_cache(maxsize=64)
def _landmarks(course: Course, name: str, form: str) -> Landmarks:
    return Landmarks(course.assignment(name, form))
