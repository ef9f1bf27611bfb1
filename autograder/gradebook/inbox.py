"""Take submissions in, each once and in order, and take back those given by mistake."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Row

from autograder.errors import UserError
from autograder.gradebook import rows
from autograder.gradebook.database import now, storable
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.model import Result
from autograder.gradebook.people import People
from autograder.submissions.model import Submission
from autograder.submissions.notebook import Unreadable

# The fingerprint of an attempt that holds no notebook: no change of tests can alter its result.
FINAL = "final"
NOTEBOOKS_AT_ONCE = 50


class Inbox:
    def __init__(self, ledger: Ledger, people: People) -> None:
        self.db, self._ledger, self._people = ledger.db, ledger, people

    def add(self, assignment: str, submissions: Iterable[Submission], who: str) -> list[int]:
        self._ledger.outline(assignment)
        given = [replace(one, student=storable(one.student)) for one in submissions]
        # Notebooks go in a few at a time, so that a marker is never kept waiting for long.
        for start in range(0, len(given), NOTEBOOKS_AT_ONCE):
            with self.db.transaction():
                for submission in given[start : start + NOTEBOOKS_AT_ONCE]:
                    self._store_notebooks(submission)
        with self.db.transaction():
            before = {one.student: self._state(assignment, one.student) for one in given}
            ids = [self._store(assignment, submission) for submission in given]
            sources = {one for one in before if before[one] != self._state(assignment, one)}
            linked = all(
                one.lms == "lti" and self._people.link_upload(assignment, one.student)
                for one in given
                if one.student in sources
            )
            self._refresh(assignment, sources, who, "Handed in", relink=not linked)
        return ids

    def withdraw(self, assignment: str, submissions: Iterable[Submission], who: str) -> int:
        query = """UPDATE attempts SET withdrawn = 1 WHERE assignment = ? AND student = ?
                   AND digest = ? AND time = ? AND NOT withdrawn"""
        with self.db.transaction():
            found = [
                storable(one.student)
                for one in submissions
                if self.db.run(query, assignment, storable(one.student), *_identity(one)).rowcount
            ]
            self._refresh(assignment, set(found), who, "An attempt was withdrawn", relink=True)
        return len(found)

    def _refresh(
        self, assignment: str, sources: set[str], who: str, why: str, relink: bool
    ) -> None:
        students = self._people.link(assignment) if relink else set()
        students.update(*(self._ledger.sharing(assignment, source) for source in sources))
        self._ledger.refresh(assignment, sorted(students), who, why)

    def _state(self, assignment: str, student: str) -> int:
        query = """SELECT id || time || submission FROM standing_attempts
                   WHERE assignment = ? AND student = ? ORDER BY turn"""
        return hash(tuple(self.db.column(query, assignment, student)))

    def _store_notebooks(self, submission: Submission) -> None:
        for file in submission.files:
            if not self.db.value("SELECT 1 FROM notebooks WHERE digest = ?", file.digest):
                try:
                    self.db.run("INSERT INTO notebooks VALUES (?, ?)", file.digest, file.read())
                except Unreadable as error:
                    raise UserError(f"{file.name}: {error} Run the same command again.") from None

    def _store(self, assignment: str, submission: Submission) -> int:
        digest, time = _identity(submission)
        text = rows.submission_text(submission)
        query = "SELECT * FROM attempts WHERE assignment = ? AND student = ? ORDER BY turn"
        stored = self.db.run(query, assignment, submission.student).fetchall()
        last = next((row for row in reversed(stored) if not row["withdrawn"]), None)
        if last and last["digest"] == digest and last["time"] and not time:
            return last["id"]  # the same work by another route, which lost the time on the way
        next_turn = stored[-1]["turn"] + 1 if stored else 1
        same = next((row for row in stored if (row["digest"], row["time"]) == (digest, time)), None)
        if same is None:
            twin = next((row for row in stored if _is_same_upload(row, submission)), None)
            if twin and not time:
                return twin["id"]
            if twin:
                query = "UPDATE attempts SET time = ?, turn = ?, submission = ? WHERE id = ?"
                self.db.run(query, time, next_turn, text, twin["id"])
                return twin["id"]
            return self._insert(assignment, submission, next_turn)
        # An earlier file that is back in the folder, or was uploaded anew under another name, is
        # the latest again, though its id keeps its place among the attempts. An old LMS download
        # that is graded a second time is not.
        text = rows.submission_text(_excusing_a_repeat(same, submission))
        differs = text != same["submission"] or same["withdrawn"]
        is_back = same is not last and (differs or not submission.lms)
        if is_back or differs:
            query = "UPDATE attempts SET turn = ?, submission = ?, withdrawn = 0 WHERE id = ?"
            self.db.run(query, next_turn if is_back else same["turn"], text, same["id"])
        return same["id"]

    def _insert(self, assignment: str, submission: Submission, turn: int) -> int:
        fingerprint, result = "", None
        if not submission.files:
            unreadable = Result("unreadable", submission.problem or "It holds no notebook.")
            fingerprint, result = FINAL, json.dumps(vars(unreadable))
        query = """INSERT INTO attempts (assignment, student, digest, time, turn, received_at,
                   submission, fingerprint, result) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
        key = (assignment, submission.student, *_identity(submission))
        text = rows.submission_text(submission)
        return self.db.run(query, *key, turn, now(), text, fingerprint, result).lastrowid or 0


def _is_same_upload(row: Row, submission: Submission) -> bool:
    """A Canvas upload comes with its time in a pull, and without it in a download."""
    (digest, time), attachment = _identity(submission), submission.detail("attachment")
    if not attachment or row["withdrawn"] or row["digest"] != digest or (row["time"] and time):
        return False
    return rows.attempt(row).details.get("attachment") == attachment


def _excusing_a_repeat(row: Row, submission: Submission) -> Submission:
    """A Canvas upload is not late if an earlier one of these very files was on time."""
    earlier = rows.attempt(row)
    first = earlier.details.get("on_time_as") or earlier.details.get("attachment", "")
    is_repeat = first not in ("", submission.detail("attachment")) and not row["withdrawn"]
    if not (is_repeat and submission.late and earlier.late is False and not row["time"]):
        return submission
    return replace(submission, late=False, details=(*submission.details, ("on_time_as", first)))


def _identity(submission: Submission) -> tuple[str, str]:
    content = [file.digest for file in submission.files] or submission.problem
    time = submission.submitted_at.isoformat() if submission.submitted_at else ""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest(), time
