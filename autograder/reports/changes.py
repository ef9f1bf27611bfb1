"""Say in a few words how a grade stands, and how it moved."""

from autograder.gradebook.model import Standing
from autograder.wording import number

STATUS_WORDS = {
    "graded": "graded",
    "needs_marking": "to be marked",
    "waiting": "waiting for the grader",
    "missing": "missing",
    "unreadable": "unreadable",
    "grader_error": "not graded through a fault of ours",
    "excused": "excused",
}


def describe_change(before: Standing | None, after: Standing) -> str:
    """Such as `4 → 6 (gini 0 → 2)`. Empty if nothing moved."""
    if before is None:
        return _total(after)
    if before == after:
        return ""
    causes = [
        f"{question} {_score(before, question)} → {_score(after, question)}"
        for question in before.scores | after.scores
        if _score(before, question) != _score(after, question)
    ]
    if before.penalty != after.penalty:
        causes.append(f"penalty {number(before.penalty)} → {number(after.penalty)}")
    if before.max_score != after.max_score:
        causes.append(f"maximum {number(before.max_score)} → {number(after.max_score)}")
    both_scored = before.score is not None and after.score is not None
    detail = f" ({', '.join(causes)})" if causes and both_scored else ""
    return f"{_total(before)} → {_total(after)}{detail}"


def _total(standing: Standing) -> str:
    return "excused" if standing.excused else number(standing.score) or standing.status


def _score(standing: Standing, question: str) -> str:
    if question not in standing.scores:
        return "not counted"
    return number(standing.scores[question]) or "unmarked"
