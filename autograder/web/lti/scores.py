"""What the LMS's columns should hold, set against what they are known to hold."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from autograder.gradebook.model import Grade
from autograder.web.lti.classroom import Classroom

State = Literal["sent", "waiting", "failed", "extended", "unfinished", "nothing"]


@dataclass(frozen=True)
class Delivery:
    link: str
    grade: Grade
    state: State
    score: str = ""  # the fields of the message that say what the score is, as JSON
    failures: int = 0
    tried_at: float = 0
    retry_at: float = 0
    problem: str = ""


def deliveries(room: Classroom, assignment: str) -> Iterator[Delivery]:
    columns = room.columns(assignment)
    for grade in list(room.book.grades(assignment)):
        for column in columns:
            yield delivery(room, column["link"], grade)


def delivery(room: Classroom, link: str, grade: Grade) -> Delivery:
    query = "SELECT * FROM lti_scores WHERE link = ? AND student = ?"
    row = room.db.run(query, link, grade.roster_id).fetchone()
    if not grade.roster_id:  # work that `treegrade grade` added, and could not match
        return Delivery(link, grade, "nothing")
    if not room.terms(grade.assignment, grade.student).sees_results:
        return Delivery(link, grade, "extended")
    is_final = grade.status == "graded" and grade.score is not None
    unfinished = grade.status in ("needs_marking", "grader_error") and not grade.excused
    # Part of a score is never sent. One that was sent and no longer stands is taken back.
    if not is_final and (not row or grade.pending and not grade.excused):
        return Delivery(link, grade, "unfinished" if unfinished else "nothing")
    fields = {"scoreGiven": grade.score, "scoreMaximum": grade.max_score} if is_final else {}
    progress = "PendingManual" if unfinished else "FullyGraded"
    score = json.dumps({**fields, "gradingProgress": progress})
    if row and row["delivered"] == score:
        state: State = "sent" if is_final else "unfinished" if unfinished else "nothing"
        return Delivery(link, grade, state)
    if not row or row["tried"] != score:
        return Delivery(link, grade, "waiting", score, tried_at=row["tried_at"] if row else 0)
    state = "failed" if row["refused"] else "waiting"
    history = (row[key] for key in ("failures", "tried_at", "retry_at", "problem"))
    return Delivery(link, grade, state, score, *history)
