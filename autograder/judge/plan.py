"""Decide what to run, and where in the notebook each question's verdict is taken."""

from collections import defaultdict
from dataclasses import dataclass

from autograder.course.model import Assignment, Question
from autograder.judge.landmarks import Piece


@dataclass(frozen=True)
class Run:
    cell: int  # 0 for a set-up cell that we put back
    source: str
    question: str = ""


@dataclass(frozen=True)
class Check:
    question: str


Step = Run | Check


def plan(assignment: Assignment, pieces: list[Piece]) -> list[Step]:
    runnable = _runnable(assignment, pieces)
    before: dict[int, list[Step]] = defaultdict(list)
    for question in assignment.autograded:
        before[_verdict_place(assignment, question, pieces, runnable)].append(Check(question.id))
    earliest = 0
    for position, cell in enumerate(assignment.cells):
        if cell.role == "setup" and (place := _setup_place(position, pieces)) is not None:
            earliest = max(earliest, place)
            before[earliest].append(Run(0, cell.handout))
    owners = {name: question.id for question in assignment.autograded for name in question.names}
    steps: list[Step] = []
    for index, piece in enumerate(pieces):
        steps += before[index]
        if index in runnable:
            owner = min((owners[name] for name in piece.binds if name in owners), default="")
            if not owner and piece.position is not None:
                owner = assignment.cells[piece.position].question
            steps.append(Run(piece.number, piece.source, owner))
    return steps + before[len(pieces)]


def _runnable(assignment: Assignment, pieces: list[Piece]) -> set[int]:
    answers = {name for question in assignment.autograded for name in question.names}
    typed = {name for p in pieces if p.kind == "code" and not p.untouched for name in p.binds}
    runnable: set[int] = set()
    answered: set[str] = set()
    for index, piece in enumerate(pieces):
        origin = None if piece.position is None else assignment.cells[piece.position]
        if piece.kind == "check":
            continue
        if piece.kind != "code":
            # An answer whose cell was switched to Markdown or raw is still the answer.
            runs = bool(piece.binds & answers - typed) and (not origin or origin.kind == "code")
        elif piece.untouched and origin:
            is_spare_blank = origin.role == "answer" and bool(piece.binds & answered)
            runs = origin.kind == "code" and origin.role != "otter" and not is_spare_blank
        else:
            runs = not origin or origin.kind == "code" or bool(piece.binds)
        if runs:
            runnable.add(index)
            answered |= set() if piece.untouched else piece.binds & answers
    return runnable


def _verdict_place(
    assignment: Assignment, question: Question, pieces: list[Piece], runnable: set[int]
) -> int:
    """The index of the piece before which the question's variables are taken."""
    names = set(question.names)
    typed = (i for i in sorted(runnable) if not pieces[i].untouched and pieces[i].binds & names)
    if checks := [index for index, piece in enumerate(pieces) if question.id in piece.checks]:
        return checks[-1] + 1
    if (answered_at := next(typed, None)) is None:
        return len(pieces)
    # The check cell is gone, so take the place where it stood: before the handout goes on.
    own = {i for i, cell in enumerate(assignment.cells) if cell.question == question.id}
    for index in range(answered_at + 1, len(pieces)):
        position = pieces[index].position
        if position is not None and position > max(own):
            return index
    return answered_at + 1 if pieces[answered_at].position in own else len(pieces)


def _setup_place(position: int, pieces: list[Piece]) -> int | None:
    """Where to put a set-up cell back, or None if it stands unchanged where it should."""
    place = 0
    for index, piece in enumerate(pieces):
        if piece.position is None:
            continue
        if piece.position >= position:
            intact = piece.position == position and piece.untouched and piece.kind == "code"
            return None if intact else place
        place = index + 1
    return place
