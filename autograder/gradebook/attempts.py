"""What students handed in, and what the judge made of it."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace

from autograder.errors import UserError
from autograder.gradebook import rows
from autograder.gradebook.database import now, storable
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.marking import Marking
from autograder.gradebook.model import Attempt, Result
from autograder.gradebook.people import People
from autograder.judge.results import Job, Verdict
from autograder.submissions.model import Submission
from autograder.submissions.notebook import Unreadable

GRADER = "grader"
# The fingerprint of an attempt that holds no notebook: no change of tests can alter its verdict.
FINAL = "final"
NOTEBOOKS_AT_ONCE = 50


class Attempts:
    def __init__(self, ledger: Ledger, people: People, marking: Marking) -> None:
        self.db, self._ledger, self._people, self._marking = ledger.db, ledger, people, marking

    def add(self, assignment: str, submission: Submission, who: str = GRADER) -> int:
        """Store an attempt, unless it is there already, and return its id."""
        return self.add_all(assignment, [submission], who)[0]

    def add_all(
        self, assignment: str, submissions: Iterable[Submission], who: str = GRADER
    ) -> list[int]:
        """Store attempts in one transaction. Each student's must come oldest first."""
        self._ledger.outline(assignment)
        submissions = [replace(one, student=storable(one.student)) for one in submissions]
        # Notebooks go in a few at a time, so that a marker is never kept waiting for long.
        for start in range(0, len(submissions), NOTEBOOKS_AT_ONCE):
            with self.db.transaction():
                for submission in submissions[start : start + NOTEBOOKS_AT_ONCE]:
                    self._store_notebooks(submission)
        with self.db.transaction():
            before = {one.student: self._state(assignment, one.student) for one in submissions}
            ids = [self._store(assignment, submission) for submission in submissions]
            sources = {
                one for one, state in before.items() if state != self._state(assignment, one)
            }
            changed: set[str] = set()
            if not all(
                one.lms == "lti" and self._people.link_upload(assignment, one.student)
                for one in submissions
                if one.student in sources
            ):
                changed = self._people.link(assignment)
            changed.update(*(self._ledger.sharing(assignment, source) for source in sources))
            self._ledger.refresh(assignment, sorted(changed), who, "Handed in")
        return ids

    def get(self, attempt_id: int) -> Attempt | None:
        row = self.db.run("SELECT * FROM attempts WHERE id = ?", attempt_id).fetchone()
        return row and rows.attempt(row)

    def of(self, assignment: str, student: str) -> list[Attempt]:
        """One student's attempts, or their team's, oldest first."""
        return rows.attempts_of(self.db, assignment, self._ledger.link(assignment, student).source)

    def pending(self, assignment: str, fingerprint: str | None = None) -> list[int]:
        """Attempts never judged; given a fingerprint, also those that failed or are out of date."""
        query = """SELECT id FROM attempts WHERE assignment = ?1 AND (result IS NULL
                   OR ?2 IS NOT NULL AND fingerprint NOT IN (?2, ?3)) ORDER BY id"""
        return self.db.column(query, assignment, fingerprint, FINAL)

    def failures(self, assignment: str) -> int:
        """How many attempts the grader failed on, the last time that it tried them."""
        query = """SELECT count(*) FROM attempts
                   WHERE assignment = ? AND result IS NOT NULL AND fingerprint = '' """
        return self.db.value(query, assignment)

    def job(self, attempt_id: int, sandbox: bool = True) -> Job:
        """The judge's job for an attempt. Its key is the attempt's id."""
        attempt = self._existing(attempt_id)
        files = tuple((name, self._content(digest)) for name, digest in attempt.files)
        record = b""
        # A record made by unconfined code must not pass for the result of a confined run.
        if attempt.result and (attempt.result.sandboxed or not sandbox):
            record = self.db.value("SELECT record FROM verdicts WHERE attempt = ?", attempt_id)
        return Job(str(attempt_id), attempt.assignment, files, record)

    def record(
        self, attempt_id: int, verdict: Verdict, fingerprint: str, who: str = GRADER
    ) -> None:
        """Store a verdict. A grader_error stays pending, and never replaces a graded result."""
        with self.db.transaction():
            attempt = self._existing(attempt_id)
            if verdict.status == "grader_error" and attempt.status == "graded":
                query = "UPDATE attempts SET error = ?, fingerprint = '' WHERE id = ?"
                self.db.run(query, storable(verdict.reason) or "no reason given", attempt_id)
            else:
                failed = verdict.status == "grader_error"
                self._store_verdict(attempt, verdict, "" if failed else fingerprint)
            why = "Regraded" if attempt.result else "Graded"
            students = self._ledger.sharing(attempt.assignment, attempt.student)
            self._ledger.refresh(attempt.assignment, students, who, why)

    def verdict(self, attempt_id: int) -> Verdict | None:
        """The stored verdict, without its record."""
        text = self.db.value("SELECT verdict FROM verdicts WHERE attempt = ?", attempt_id)
        return rows.verdict(text) if text else None

    def notebook(self, attempt_id: int) -> tuple[str, bytes] | None:
        """The name and bytes of the file that was graded, or else of the last candidate."""
        files, verdict = self._existing(attempt_id).files, self.verdict(attempt_id)
        graded = [file for file in files if verdict and file[0] == verdict.file] or files
        return (graded[-1][0], self._content(graded[-1][1])) if graded else None

    def _existing(self, attempt_id: int) -> Attempt:
        if attempt := self.get(attempt_id):
            return attempt
        raise KeyError(attempt_id)

    def _content(self, digest: str) -> bytes:
        return self.db.value("SELECT content FROM notebooks WHERE digest = ?", digest)

    def _state(self, assignment: str, student: str) -> int:
        query = """SELECT id || submission FROM attempts WHERE assignment = ? AND student = ?
                   ORDER BY turn"""
        return hash(tuple(self.db.column(query, assignment, student)))

    def _store_notebooks(self, submission: Submission) -> None:
        for file in submission.files:
            if not self.db.value("SELECT 1 FROM notebooks WHERE digest = ?", file.digest):
                try:
                    self.db.run("INSERT INTO notebooks VALUES (?, ?)", file.digest, file.read())
                except Unreadable as error:
                    raise UserError(f"{file.name}: {error} Run the same command again.") from None

    def _store(self, assignment: str, submission: Submission) -> int:
        content = [file.digest for file in submission.files] or submission.problem
        digest = hashlib.sha256(json.dumps(content).encode()).hexdigest()
        time = submission.submitted_at.isoformat() if submission.submitted_at else ""
        key, text = (assignment, submission.student), rows.submission_text(submission)
        query = "SELECT * FROM attempts WHERE assignment = ? AND student = ? ORDER BY turn"
        earlier = self.db.run(query, *key).fetchall()
        last = earlier[-1] if earlier else None
        if last and last["digest"] == digest and last["time"] and not time:
            return last["id"]  # the same work by another route, which lost the time on the way
        next_turn = last["turn"] + 1 if last else 1
        known = next(
            (row for row in earlier if (row["digest"], row["time"]) == (digest, time)), None
        )
        if known is None:
            query = """INSERT INTO attempts (assignment, student, digest, time, turn, received_at,
                       submission) VALUES (?, ?, ?, ?, ?, ?, ?)"""
            new = self.db.run(query, *key, digest, time, next_turn, now(), text).lastrowid or 0
            if not submission.files:
                verdict = Verdict("unreadable", submission.problem or "It holds no notebook.")
                self._store_verdict(self._existing(new), verdict, FINAL)
            return new
        # An earlier file that is back in the folder, or was uploaded anew under another name, is
        # the latest again. An old LMS download that is graded a second time is not.
        is_back = known is not last and (not submission.lms or text != known["submission"])
        if is_back or text != known["submission"]:
            query = "UPDATE attempts SET turn = ?, submission = ? WHERE id = ?"
            self.db.run(query, next_turn if is_back else known["turn"], text, known["id"])
        return known["id"]

    def _store_verdict(self, attempt: Attempt, verdict: Verdict, fingerprint: str) -> None:
        written = [question.id for question in self._ledger.outline(attempt.assignment).written]
        asked = [
            question for question in written if question in verdict.written or not verdict.form
        ]
        result = Result(
            status=verdict.status,
            reason=verdict.reason,
            form=verdict.form,
            sandboxed=verdict.sandboxed,
            notes=list(verdict.notes),
            scores={one.question: [one.score, one.points] for one in verdict.questions},
            answers={
                question: self._marking.file(attempt, question, verdict.written.get(question, ""))
                for question in asked
                if verdict.status == "graded"
            },
        )
        query = "UPDATE attempts SET result = ?, fingerprint = ?, error = '' WHERE id = ?"
        self.db.run(query, json.dumps(vars(result)), fingerprint, attempt.id)
        text = json.dumps(vars(verdict) | {"record": ""}, default=vars)
        query = "INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?)"
        self.db.run(query, attempt.id, text, verdict.record)
