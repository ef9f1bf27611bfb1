"""Run one question's cases, and turn what happened into a score and one message."""

from typing import Any

from autograder.course.model import Question
from autograder.judge.otter_files import Tests, otter
from autograder.judge.remote import Answers, StudentError
from autograder.judge.results import CaseResult, CellProblem, Outcome, QuestionResult
from autograder.treecheck.probes import Stopped

MAX_MESSAGE_LENGTH = 1000
HIDDEN_ERROR = (
    "Your code raised an error in the hidden case “{}”. Try it on such an input yourself."
)
HIDDEN_FAILURE = "Your answer did not pass the hidden case “{}”."
WRONG_FORM = "Your answer does not have the form that the case “{}” expects."


class Trial:
    """One question being judged. All public cases of a notebook run before any hidden one."""

    def __init__(self, question: Question, tests: Tests, answers: Answers, cell: int) -> None:
        self.question = question
        self.tests = tests
        self.answers = answers
        self.where = f"Your code in cell {cell}" if cell else "Your code"
        self.results: dict[int, CaseResult] = {}
        self.was_stopped = False

    @property
    def unanswered(self) -> bool:
        return set(self.question.names) <= set(self.answers.blank)

    def run(self, hidden: bool) -> None:
        for index, case in enumerate(self.tests.file.test_cases):
            if case.hidden == hidden:
                message = "Not answered." if hidden and self.unanswered else self._failure(case)
                praise = case.success_message if hidden else ""
                shown = (message or praise or "")[:MAX_MESSAGE_LENGTH]
                self.results[index] = CaseResult(case.name, hidden, message is None, shown)

    def result(self, problems: list[CellProblem]) -> QuestionResult:
        cases = tuple(result for _, result in sorted(self.results.items()))
        file = self.tests.file
        file.test_case_results = [
            otter().TestCaseResult(case, result.message, result.passed)
            for case, result in zip(file.test_cases, cases, strict=True)
        ]
        score, points = round(float(file.score), 9), self.question.points
        outcome = self._outcome(score)
        if outcome == "correct":
            message = " ".join(case.message for case in cases if case.message)
        else:
            message = self._message(cases, problems)
        return QuestionResult(self.question.id, score, points, outcome, message, cases)

    def _failure(self, case: Any) -> str | None:
        try:
            case.body.call_func(self.answers.for_case())
        except Stopped as accident:
            self.was_stopped = True
            return f"{self.where} was stopped in the case “{case.name}”: {accident}."
        except MemoryError:
            raise
        except Exception as error:
            return (
                self._hidden_message(case, error) if case.hidden else _public_message(case, error)
            )
        return None

    def _hidden_message(self, case: Any, error: Exception) -> str:
        """Only text that the test's author wrote: anything else may carry the hidden data."""
        if isinstance(error, AssertionError) and str(error) and str(error) in self.tests.literals:
            return str(error)
        if isinstance(error, StudentError):
            return HIDDEN_ERROR.format(case.name)
        return case.failure_message or HIDDEN_FAILURE.format(case.name)

    def _outcome(self, score: float) -> Outcome:
        if score >= self.question.points:
            return "correct"
        if score > 0:
            return "partial"
        if self.was_stopped:
            return "stopped"
        return "unanswered" if self.unanswered else "wrong"

    def _message(self, cases: tuple[CaseResult, ...], problems: list[CellProblem]) -> str:
        own = [problem for problem in problems if problem.question == self.question.id]
        if own and set(self.question.names) & set(self.answers.blank):
            return f"Cell {own[0].cell} did not finish, so the answer was not set. {own[0].message}"
        failed = sorted((case for case in cases if not case.passed), key=lambda case: case.hidden)
        message = failed[0].message
        if not failed[0].hidden and not self.unanswered:
            hints = [c.failure_message for c in self.tests.file.test_cases if c.hidden]
            message = " ".join(filter(None, [message, *hints]))
        if changed := [name for name in self.question.names if name in self.answers.changed_later]:
            message += f" `{changed[0]}` was graded as it stood at its last check cell, not later."
        return message


def _public_message(case: Any, error: Exception) -> str:
    if isinstance(error, AssertionError) and str(error):
        return str(error)
    if isinstance(error, StudentError):
        report = error.report
        where = f" in cell {report.cell}, at `{report.line}`" if report.cell else ""
        return f"Your code failed on “{case.name}”{where}. {report}"
    return case.failure_message or WRONG_FORM.format(case.name)
