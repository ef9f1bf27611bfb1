"""Turn a verdict into Gradescope's `results.json`.

A student may submit again and again, so nothing that is visible at once depends on a hidden case.
"""

from typing import Any

from autograder.course.model import Assignment, Question
from autograder.course.otter_tests import NOT_YET_MARKS
from autograder.judge.results import QuestionResult, Verdict

NOT_GRADED = {
    "unreadable": "Your submission could not be read, so it was not graded. {} Submit again.",
    "grader_error": (
        "Your submission was not graded, for a reason unrelated to your work. {} "
        "Please tell your instructor."
    ),
}


def results(verdict: Verdict, assignment: Assignment) -> dict[str, Any]:
    common = {
        "output_format": "text",  # the default would treat a student's words as HTML
        "stdout_visibility": "hidden",
        "extra_data": {"status": verdict.status, "form": verdict.form},
    }
    if verdict.status != "graded":
        # Gradescope shows only a result that has a score. Without one it reports that the
        # autograder failed, which is true of our failure, and is no zero of the student's.
        score = {"score": 0} if verdict.status == "unreadable" else {}
        return common | score | {"output": NOT_GRADED[verdict.status].format(verdict.reason)}
    pairs = [(assignment.question(result.question), result) for result in verdict.questions]
    tests = [*(_public(*pair) for pair in pairs), *(_scored(*pair) for pair in pairs)]
    if verdict.notes:
        notes = "\n".join(verdict.notes)
        tests.append({"name": "Notes", "output": notes, "visibility": "after_published"})
    unscored = {} if pairs else {"score": 0}  # every question is a written one
    return common | unscored | {"output": _summary(verdict, assignment), "tests": tests}


def _public(question: Question, result: QuestionResult) -> dict[str, Any]:
    public = [case for case in result.cases if not case.hidden]
    failed = [f"{case.name}: {case.message}" for case in public if not case.passed]
    return {
        "name": f"{question.number} {question.title}: public checks",
        "status": "failed" if failed else "passed",
        "output": failed[0] if failed else NOT_YET_MARKS,
        "visibility": "visible",
    }


def _scored(question: Question, result: QuestionResult) -> dict[str, Any]:
    return {
        "name": f"{question.number} {question.title}",
        "score": result.score,
        "max_score": result.points,
        "output": result.message,
        "visibility": "after_published",
        "extra_data": {"question": question.id, "outcome": result.outcome},
    }


def _summary(verdict: Verdict, assignment: Assignment) -> str:
    form = f", form {verdict.form}" if verdict.form else ""
    lines = [f"Graded {verdict.file}{form}. Your points show once the grades are published."]
    lines += [f"Cell {p.cell}: {p.message} {p.line}".strip() for p in verdict.problems]
    for question in assignment.questions:
        if question.kind == "written":
            found = verdict.written.get(question.id)
            state = "your instructor will mark it" if found else "no answer was found"
            lines.append(f"{question.number} {question.title}: {state}.")
    return "\n".join(lines)
