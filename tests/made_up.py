"""Made-up submissions and verdicts for `warm-up`, to fill a gradebook without running the judge."""

import csv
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


def set_policy(book, text):
    """Write the policy, and have it applied as the next command would."""
    (book.folder / "policy.toml").write_text(text, encoding="utf-8")
    Gradebook.open(book.folder).close()


def answer_of(book, student):
    attempt = book.attempts.get(book.grade(NAME, student).attempt)
    return book.marking.answer(attempt.result.answers["why_weight"])


def mark(book, student, items=(0, 1), comment="", who="tutor"):
    """Give the student's written answer the rubric items at these positions."""
    answer, rubric = answer_of(book, student), book.marking.rubric(NAME, "why_weight")
    book.marking.mark(answer.id, [rubric[item].id for item in items], comment, who, answer.version)


def read_grades(folder):
    """The rows of grades.csv, by student."""
    with (folder / NAME / "grades.csv").open(encoding="utf-8", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def write_class(folder, notebooks):
    folder.mkdir(parents=True, exist_ok=True)
    for student, content in notebooks.items():
        (folder / f"{student}.ipynb").write_bytes(content)
    return folder
