"""One course's gradebook: a folder that holds `gradebook.db` and `policy.toml`."""

import getpass
import json
import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict
from pathlib import Path

from autograder.course.model import Assignment
from autograder.errors import UserError
from autograder.gradebook import policy_file, rows
from autograder.gradebook.attempts import Attempts
from autograder.gradebook.database import Database, storable
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.marking import Marking
from autograder.gradebook.model import (
    WHOLE,
    Adjustment,
    Change,
    Conflict,
    Grade,
    Outline,
    OutlineQuestion,
)
from autograder.gradebook.pages import Pages
from autograder.gradebook.people import People
from autograder.gradebook.policy import Policy

FILE_NAME = "gradebook.db"


def local_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "instructor"


class Gradebook(AbstractContextManager["Gradebook"]):
    """Open one per thread. Each method that writes is one transaction, on disk when it returns."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.db = Database(folder / FILE_NAME)
        self.policy_problem = ""
        self.history_at_open = self.db.value("SELECT max(id) FROM history") or 0
        self._ledger = Ledger(self.db)
        self.pages = Pages(self.db)
        self.people = People(self._ledger)
        self.marking = Marking(self._ledger)
        self.attempts = Attempts(self._ledger, self.people, self.marking)

    @classmethod
    def open(cls, folder: Path, create: bool = False, strict: bool = True) -> "Gradebook":
        """Open a gradebook, and apply `policy.toml` if that has changed.

        Unless `strict`, a faulty policy sets `policy_problem`, and the last good one stands.
        """
        if not (folder / FILE_NAME).exists():
            if not create:
                raise UserError(f"{folder} has no gradebook. Run `treegrade grade`, or give --out.")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with suppress(FileExistsError), (folder / policy_file.FILE_NAME).open("x") as file:
                file.write(policy_file.TEMPLATE)
        book = cls(folder)
        try:
            book.adopt_policy(local_user())
        except policy_file.PolicyError as error:
            book.policy_problem = str(error)
            if strict:
                book.close()
                raise
        return book

    def close(self) -> None:
        self.db.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    def policy(self) -> Policy:
        return self._ledger.policy()

    def assignments(self) -> list[str]:
        return self.db.column("SELECT name FROM assignments ORDER BY name")

    def outline(self, assignment: str) -> Outline:
        return self._ledger.outline(assignment)

    def register(self, assignment: Assignment, who: str = "grader") -> None:
        """Store an assignment's questions and rubrics. Do this before adding attempts at it."""
        outline = _outline(assignment)
        policy_file.check_questions(self.policy(), outline)
        with self.db.transaction():
            query = """INSERT INTO assignments VALUES (?1, ?2)
                       ON CONFLICT (name) DO UPDATE SET outline = ?2 WHERE outline != ?2"""
            changed = self.db.run(query, outline.name, json.dumps(asdict(outline))).rowcount > 0
            for question in assignment.questions:
                if question.kind == "written":
                    changed |= self.marking.adopt_rubric(outline.name, question)
            if changed:
                self.people.inherit_roster(outline.name)
                self._ledger.refresh_all(outline.name, who, "The assignment changed")

    def grades(self, assignment: str) -> Iterator[Grade]:
        """Each student's final grade, in order of id."""
        self.outline(assignment)
        query = "SELECT * FROM grades WHERE assignment = ? ORDER BY student"
        return map(rows.grade, self.db.run(query, assignment))

    def grade(self, assignment: str, student: str) -> Grade | None:
        query = "SELECT * FROM grades WHERE assignment = ? AND student = ?"
        row = self.db.run(query, assignment, student).fetchone()
        return row and rows.grade(row)

    def statuses(self, assignment: str) -> dict[str, int]:
        query = "SELECT status, count(*) FROM grades WHERE assignment = ? GROUP BY status"
        return dict(map(tuple, self.db.run(query, assignment)))

    def history(self, assignment: str, student: str) -> list[Change]:
        query = "SELECT * FROM history WHERE assignment = ? AND student = ? ORDER BY id"
        return [rows.change(row) for row in self.db.run(query, assignment, student)]

    def history_after(self, assignment: str, change_id: int) -> Iterator[Change]:
        query = "SELECT * FROM history WHERE assignment = ? AND id > ? ORDER BY student, id"
        return map(rows.change, self.db.run(query, assignment, change_id))

    def adjustments(self, assignment: str, student: str) -> dict[str, Adjustment]:
        """Overrides and comments by question id, with those on the whole under WHOLE."""
        return rows.adjustments_of(self.db, assignment, student)

    def adjust(
        self,
        assignment: str,
        student: str,
        question: str = WHOLE,
        *,
        who: str,
        score: float | None = None,
        reason: str = "",
        comment: str = "",
        version: int = 0,
        extra_credit: bool = False,
    ) -> None:
        """Set the override and the comment on a question, or on the whole. No score lifts it.

        `version` is that of the Adjustment being replaced.
        """
        reason, comment = storable(reason).strip(), storable(comment).strip()
        with self.db.transaction():
            grade = self.grade(assignment, student)
            if grade is None or question not in (WHOLE, *grade.points):
                raise UserError("There is no such student or question.")
            old = self.adjustments(assignment, student).get(question, Adjustment())
            if old.version != version:
                raise Conflict("Someone changed this override or comment while you had it open.")
            if score is not None and not (math.isfinite(score) and score >= 0):
                raise UserError("A score must be a number, 0 or more.")
            if not reason and (score is not None or old.score is not None):
                raise UserError("Give a reason for the override.")
            query = "INSERT OR REPLACE INTO adjustments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
            out_of = grade.points.get(question, grade.max_score)
            if score is not None and score > out_of and score != old.score and not extra_credit:
                raise UserError(f"That is more than {out_of:g}. If you mean it, tick Extra credit.")
            values = (score, reason, comment, grade.attempt, out_of, version + 1)
            self.db.run(query, assignment, student, question, *values)
            why = _describe(question, old, Adjustment(*values))
            self._ledger.refresh(assignment, [student], who, why, by_hand=True)

    def adopt_policy(self, who: str) -> None:
        """Apply `policy.toml`, if it has changed."""
        path = self.folder / policy_file.FILE_NAME
        stored = self.db.setting("policy")
        try:
            text = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise policy_file.PolicyError("save the file as UTF-8.") from None
        except FileNotFoundError:
            if self.policy() == Policy():
                return
            raise policy_file.PolicyError(
                f"it has gone from {self.folder}. Put it back, or make an empty one for no rules."
            ) from None
        if text == stored:
            return
        new = policy_file.parse_policy(text)
        with self.db.transaction():
            old = self.policy()
            self.db.set_setting("policy", text)
            for name in self.assignments():
                policy_file.check_questions(new, self.outline(name))
                before, after = vars(old.rules(name)), vars(new.rules(name))
                if changed := [key for key in after if before[key] != after[key]]:
                    self.people.link(name)
                    why = f"The policy changed: {', '.join(changed)}"
                    self._ledger.refresh_all(name, who, why)


def _outline(assignment: Assignment) -> Outline:
    prompts = {cell.question: cell.handout for cell in assignment.cells if cell.role == "prompt"}
    questions = tuple(
        OutlineQuestion(
            *(question.id, question.number, question.title, question.kind, question.points),
            prompt=prompts.get(question.id, "") if question.kind == "written" else "",
            model_answer=question.model_answer if question.kind == "written" else "",
        )
        for question in assignment.questions
    )
    return Outline(assignment.name, assignment.title, assignment.kind, questions)


def _describe(question: str, old: Adjustment, new: Adjustment) -> str:
    what = f"`{question}`" if question else "the total"
    parts = []
    if new.score is not None:
        parts.append(f"Overrode {what} with {new.score:g}: {new.reason}")
    elif old.score is not None:
        parts.append(f"Lifted the override of {what}: {new.reason}")
    if new.comment != old.comment:
        parts.append(f"Comment on {what}: {new.comment or '(removed)'}")
    return " · ".join(parts) or f"Looked over {what}"
