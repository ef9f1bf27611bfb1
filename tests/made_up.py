"""Made-up submissions and verdicts for `warm-up`, to fill a gradebook without running the judge."""

import hashlib

from autograder.gradebook.book import Gradebook
from autograder.judge.results import CaseResult, QuestionResult, Verdict
from autograder.submissions.model import Submission, SubmittedFile
from tests import sample

NAME = "warm-up"


def submission(student, content=None, **details):
    content = sample.solved() if content is None else content
    file = SubmittedFile("work.ipynb", hashlib.sha256(content).hexdigest(), lambda: content)
    return Submission(student, (file,), **details)


def result(question, score, points=2):
    right = score == points
    message = "" if right else f"`{question}` went wrong."
    cases = (CaseResult("other data", True, right, message),)
    outcome = "correct" if right else "partial" if score else "wrong"
    return QuestionResult(question, score, points, outcome, message, cases)


def verdict(gini=2, prices=2, residuals=2, written="Small children are pure.", **rest):
    questions = (result("gini", gini), result("prices", prices), result("residuals", residuals))
    return Verdict(
        "graded", file="work.ipynb", questions=questions, written={"why_weight": written}, **rest
    )


def gradebook(folder):
    book = Gradebook.open(folder, create=True)
    book.register(sample.WARM_UP)
    return book


def hand_in(book, student, outcome=None, **details):
    """Add and judge an attempt whose content depends on `outcome`. Returns its id."""
    outcome = outcome or verdict()
    content = sample.solved(why_weight=f"{outcome.written} {outcome.questions}")
    attempt = book.attempts.add(NAME, submission(student, content, **details))
    book.attempts.record(attempt, outcome, "tests-1")
    return attempt
