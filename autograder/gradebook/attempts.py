"""What students handed in, and what the judge made of it."""

import json
from collections.abc import Iterable

from autograder.gradebook import rows
from autograder.gradebook.database import storable
from autograder.gradebook.inbox import FINAL, Inbox
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.marking import Marking
from autograder.gradebook.model import Attempt, Result
from autograder.gradebook.people import People
from autograder.judge.results import Job, Verdict
from autograder.submissions.model import Submission

GRADER = "grader"


class Attempts:
    def __init__(self, ledger: Ledger, people: People, marking: Marking) -> None:
        self.db, self._ledger, self._marking = ledger.db, ledger, marking
        self._inbox = Inbox(ledger, people)

    def add(self, assignment: str, submission: Submission, who: str = GRADER) -> int:
        """Store an attempt, unless it is there already, and return its id."""
        return self.add_all(assignment, [submission], who)[0]

    def add_all(
        self, assignment: str, submissions: Iterable[Submission], who: str = GRADER
    ) -> list[int]:
        """Store attempts in one transaction. Each student's must come oldest first."""
        return self._inbox.add(assignment, submissions, who)

    def withdraw(self, assignment: str, submissions: Iterable[Submission], who: str) -> int:
        """Stop counting these, and return how many were found. Adding one again restores it."""
        return self._inbox.withdraw(assignment, submissions, who)

    def get(self, attempt_id: int) -> Attempt | None:
        row = self.db.run("SELECT * FROM attempts WHERE id = ?", attempt_id).fetchone()
        return row and rows.attempt(row)

    def of(self, assignment: str, student: str) -> list[Attempt]:
        """One student's attempts, or their team's, oldest first."""
        return rows.attempts_of(self.db, assignment, self._ledger.link(assignment, student).source)

    def pending(self, assignment: str, fingerprint: str | None = None) -> list[int]:
        """Attempts never judged; given a fingerprint, also those that failed or are out of date."""
        query = """SELECT id FROM standing_attempts WHERE assignment = ?1 AND (result IS NULL
                   OR ?2 IS NOT NULL AND fingerprint NOT IN (?2, ?3)) ORDER BY id"""
        return self.db.column(query, assignment, fingerprint, FINAL)

    def failures(self, assignment: str) -> int:
        """How many attempts the grader failed on, the last time that it tried them."""
        query = """SELECT count(*) FROM standing_attempts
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
