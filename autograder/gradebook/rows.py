"""Between stored rows and the gradebook's types."""

import json
from dataclasses import fields, replace
from datetime import datetime
from functools import lru_cache
from sqlite3 import Row

from autograder.gradebook.database import Database
from autograder.gradebook.model import (
    Adjustment,
    Answer,
    Attempt,
    Change,
    Grade,
    Link,
    Outline,
    OutlineQuestion,
    Result,
    Standing,
)
from autograder.judge.results import CaseResult, CellProblem, QuestionResult, Verdict
from autograder.submissions.model import Submission


@lru_cache(maxsize=64)
def outline(text: str) -> Outline:
    stored = json.loads(text)
    questions = tuple(OutlineQuestion(**question) for question in stored.pop("questions"))
    return Outline(**stored, questions=questions)


def link(row: Row) -> Link:
    known = (row["student"], row["source"], row["roster_id"], row["name"])
    return Link(*known, json.loads(row["ids"]), row["problem"])


def submission_text(submission: Submission) -> str:
    return json.dumps(
        {
            "files": [[file.name, file.digest] for file in submission.files],
            "name": submission.name,
            "lms": submission.lms,
            "late": submission.late,
            "problem": submission.problem,
            "notes": submission.notes,
            "details": dict(submission.details),
        }
    )


def attempt(row: Row) -> Attempt:
    time = row["time"] or row["roster_time"]
    return Attempt(
        id=row["id"],
        assignment=row["assignment"],
        student=row["student"],
        received_at=datetime.fromisoformat(row["received_at"]),
        turn=row["turn"],
        result=Result(**json.loads(row["result"])) if row["result"] else None,
        error=row["error"],
        submitted_at=datetime.fromisoformat(time) if time else None,
        **json.loads(row["submission"]),
    )


def attempts_of(db: Database, assignment: str, student: str) -> list[Attempt]:
    """In the order of their first coming: by the LMS's times, or else as they reached us."""
    query = "SELECT * FROM standing_attempts WHERE assignment = ? AND student = ? ORDER BY id"
    attempts = [attempt(row) for row in db.run(query, assignment, student)]
    timed = [one for one in attempts if one.submitted_at]
    if len({one.submitted_at.tzinfo is None for one in attempts if one.submitted_at}) != 1:
        return attempts  # there are no times, or none that can be compared
    timed.sort(key=lambda one: (one.submitted_at, one.turn))
    if len(timed) == len(attempts):
        return [replace(one, turn=turn) for turn, one in enumerate(timed, start=1)]
    return [timed.pop(0) if one.submitted_at else one for one in attempts]


def verdict(text: str) -> Verdict:
    stored = json.loads(text)
    for question in stored["questions"]:
        question["cases"] = tuple(CaseResult(**case) for case in question["cases"])
    stored.update(
        questions=tuple(QuestionResult(**question) for question in stored["questions"]),
        problems=tuple(CellProblem(**problem) for problem in stored["problems"]),
        notes=tuple(stored["notes"]),
        record=b"",
    )
    return Verdict(**stored)


def answer(row: Row) -> Answer:
    stored = {field.name: row[field.name] for field in fields(Answer)}
    stored["items"] = tuple(json.loads(row["items"]))
    return Answer(**stored)


def adjustments_of(db: Database, assignment: str, student: str) -> dict[str, Adjustment]:
    query = """SELECT question, score, reason, comment, attempt, out_of, version FROM adjustments
               WHERE assignment = ? AND student = ?"""
    return {row[0]: Adjustment(*row[1:]) for row in db.run(query, assignment, student)}


def grade(row: Row) -> Grade:
    stored = Grade(**json.loads(row["grade"]))
    stored.page, stored.revision = row["page"], row["revision"]
    return stored


def change(row: Row) -> Change:
    before = Standing(**json.loads(row["before"])) if row["before"] else None
    after = Standing(**json.loads(row["after"]))
    at = datetime.fromisoformat(row["at"])
    return Change(row["id"], row["student"], at, row["who"], row["why"], before, after)
