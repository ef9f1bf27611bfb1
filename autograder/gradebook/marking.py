"""Written answers, their rubrics and their marks."""

import hashlib
import json
import math
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from autograder.course.model import Question
from autograder.errors import UserError
from autograder.gradebook import rows
from autograder.gradebook.database import now, storable
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.model import Answer, Attempt, Conflict, RubricLine
from autograder.gradebook.pages import Pages

REWORDED = 0.8  # a rubric item this like a dropped one, and worth the same, takes over its marks
# Answers to a question that are part of somebody's grade.
IN_USE = """answers.assignment = ? AND question = ?
            AND EXISTS (SELECT 1 FROM authors WHERE answer = answers.id AND counts)"""


class Marking:
    def __init__(self, ledger: Ledger) -> None:
        self.db, self._ledger = ledger.db, ledger
        self._pages = Pages(ledger.db)  # they show the items that were not earned, too

    def file(self, attempt: Attempt, question: str, text: str) -> int:
        """File an answer with those that differ from it only in spacing, and return its id."""
        text = storable(text).strip()
        plain = unicodedata.normalize("NFC", " ".join(text.split()))
        key = (attempt.assignment, question, hashlib.sha256(plain.encode()).hexdigest())
        query = """INSERT OR IGNORE INTO answers (assignment, question, digest, text)
                   VALUES (?, ?, ?, ?)"""
        self.db.run(query, *key, text)
        query = "SELECT id FROM answers WHERE assignment = ? AND question = ? AND digest = ?"
        answer_id = self.db.value(query, *key)
        query = "INSERT OR IGNORE INTO authors (assignment, student, answer) VALUES (?, ?, ?)"
        self.db.run(query, attempt.assignment, attempt.student, answer_id)
        return answer_id

    def answer(self, answer_id: int) -> Answer | None:
        row = self.db.run("SELECT * FROM answers WHERE id = ?", answer_id).fetchone()
        return row and rows.answer(row)

    def answers(self, assignment: str, question: str) -> list[tuple[Answer, int]]:
        """Each distinct answer and how many gave it, in an order that says nothing of names."""
        query = """SELECT answers.*, count(*) AS size FROM answers JOIN authors ON id = answer
                   WHERE answers.assignment = ? AND question = ? AND counts
                   GROUP BY id ORDER BY size DESC, digest"""
        return [(rows.answer(row), row["size"]) for row in self.db.run(query, assignment, question)]

    def authors(self, answer_id: int) -> list[str]:
        query = "SELECT student FROM authors WHERE answer = ? AND counts ORDER BY student"
        return self.db.column(query, answer_id)

    def superseded(self, answer: Answer) -> Answer | None:
        """A marked answer that an author of this one gave in another attempt."""
        query = """SELECT answers.* FROM authors AS this
                   JOIN authors AS other USING (assignment, student)
                   JOIN answers ON id = other.answer
                   WHERE this.answer = ?1 AND this.counts AND id != ?1 AND question = ?2
                   AND version > 0 ORDER BY id DESC"""
        row = self.db.run(query, answer.id, answer.question).fetchone()
        return row and rows.answer(row)

    def progress(self, assignment: str, question: str) -> tuple[int, int]:
        """How many students' answers are marked, and how many there are."""
        query = """SELECT total(version > 0), count(*) FROM answers JOIN authors ON id = answer
                   WHERE answers.assignment = ? AND question = ? AND counts"""
        marked, total = self.db.run(query, assignment, question).fetchone()
        return int(marked), total

    def take_next(self, assignment: str, question: str) -> int | None:
        """The unmarked answer that has waited longest, so that two markers get different ones."""
        with self.db.transaction():
            query = f"SELECT id FROM answers WHERE {IN_USE} AND version = 0"
            query += " ORDER BY opened_at, digest LIMIT 1"
            answer_id = self.db.value(query, assignment, question)
            self.db.run("UPDATE answers SET opened_at = ? WHERE id = ?", now(), answer_id)
        return answer_id

    def mark(
        self, answer_id: int, items: Iterable[int], comment: str, who: str, version: int
    ) -> None:
        """Mark an answer for all who gave it. `version` is that of the Answer the marker saw."""
        with self.db.transaction():
            answer = self.answer(answer_id)
            if answer is None:
                raise KeyError(answer_id)
            if answer.version != version:
                raise Conflict(f"{answer.marker} marked this answer while you had it open.")
            rubric = {line.id: line for line in self.rubric(answer.assignment, answer.question)}
            chosen, comment = sorted(set(items)), storable(comment).strip()
            if not rubric.keys() >= set(chosen):
                raise Conflict("A rubric item that you chose has been removed.")
            query = """UPDATE answers SET items = ?, comment = ?, marker = ?, version = version + 1
                       WHERE id = ?"""
            self.db.run(query, json.dumps(chosen), comment, who, answer_id)
            earned = " ".join(rubric[item].text for item in chosen) or "No rubric item."
            why = f"Marked `{answer.question}`: {earned}" + f" Comment: {comment}" * bool(comment)
            self._ledger.refresh(answer.assignment, self.authors(answer_id), who, why, by_hand=True)

    def used_comments(self, assignment: str, question: str) -> list[str]:
        """In the order of first use, so that each keeps its key."""
        query = """SELECT comment FROM answers WHERE assignment = ? AND question = ?
                   AND comment != '' GROUP BY comment ORDER BY min(opened_at), comment LIMIT 50"""
        return self.db.column(query, assignment, question)

    def rubric(self, assignment: str, question: str) -> list[RubricLine]:
        query = """SELECT id, text, points FROM rubric_items
                   WHERE assignment = ? AND question = ? AND NOT removed ORDER BY id"""
        return [RubricLine(*row) for row in self.db.run(query, assignment, question)]

    def add_item(self, assignment: str, question: str, text: str, points: float) -> None:
        query = "INSERT INTO rubric_items (assignment, question, text, points) VALUES (?, ?, ?, ?)"
        with self.db.transaction():
            self.db.run(query, assignment, question, _checked(text, points), points)
            self._pages.expire(assignment)

    def edit_item(
        self, assignment: str, question: str, seen: RubricLine, text: str, points: float, who: str
    ) -> None:
        """Change an item for everyone who has it. `seen` is the item as the marker saw it."""
        with self.db.transaction():
            if seen not in self.rubric(assignment, question):
                raise Conflict("Someone changed this rubric item while you had it open.")
            query = "UPDATE rubric_items SET text = ?, points = ? WHERE id = ?"
            self.db.run(query, _checked(text, points), points, seen.id)
            why = f"Rubric item of `{question}` changed from {seen.points:g} to {points:g}: {text}"
            self._ledger.refresh(assignment, self._holders(assignment, seen.id), who, why)
            self._pages.expire(assignment)

    def remove_item(self, assignment: str, item_id: int) -> None:
        with self.db.transaction():
            if self._holders(assignment, item_id):
                raise UserError("Some marks use this item. To cancel it, set its points to 0.")
            query = "UPDATE rubric_items SET removed = 1 WHERE assignment = ? AND id = ?"
            self.db.run(query, assignment, item_id)
            self._pages.expire(assignment)

    def adopt_rubric(self, assignment: str, question: Question) -> bool:
        """Take what is new in the course's rubric, keeping markers' edits and items in use."""
        query = """SELECT source_text, source_points, id FROM rubric_items
                   WHERE assignment = ? AND question = ? AND source_text IS NOT NULL"""
        known = {row[0]: (row[1], row[2]) for row in self.db.run(query, assignment, question.id)}
        changed, texts = False, {item.text for item in question.rubric}
        for item in question.rubric:
            points, item_id = known.pop(item.text, (None, None))
            dropped = [old for old in known if old not in texts and known[old][0] == item.points]
            if item_id is None and (was := get_close_matches(item.text, dropped, 1, REWORDED)):
                query = """UPDATE rubric_items SET source_text = ?1,
                           text = CASE text WHEN source_text THEN ?1 ELSE text END WHERE id = ?2"""
                self.db.run(query, item.text, known.pop(was[0])[1])
                changed = True
            elif item_id is None:
                query = "INSERT INTO rubric_items VALUES (NULL, ?1, ?2, ?3, ?4, ?3, ?4, 0)"
                self.db.run(query, assignment, question.id, item.text, item.points)
                changed = True
            elif points != item.points:
                query = "UPDATE rubric_items SET points = ?1, source_points = ?1 WHERE id = ?2"
                self.db.run(query, item.points, item_id)
                changed = True
        for _, item_id in known.values():
            if not self._holders(assignment, item_id):
                self.db.run("DELETE FROM rubric_items WHERE id = ?", item_id)
                changed = True
        return changed

    def _holders(self, assignment: str, item_id: int) -> list[str]:
        query = """SELECT DISTINCT student FROM answers JOIN authors ON answers.id = answer
                   WHERE answers.assignment = ?
                   AND EXISTS (SELECT 1 FROM json_each(items) WHERE value = ?)"""
        return self.db.column(query, assignment, item_id)


def _checked(text: str, points: float) -> str:
    if not text.strip() or not math.isfinite(points):
        raise UserError("A rubric item needs a description and a number of points.")
    return " ".join(storable(text).split())
