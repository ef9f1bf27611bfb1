"""Run an assignment's reference solution once, and prove its tests against it."""

import contextlib
import io
import traceback
import warnings
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

from autograder.course.model import Assignment, Question
from autograder.errors import SourceError
from autograder.judge.otter_files import load_tests
from autograder.treecheck import solution as kit


def prepared(assignment: Assignment) -> kit.Solution:
    """The solution, having remembered every result that the tests ask of it.

    Raises `SourceError` if it fails a test, since that test would fail the whole class.
    """
    source = assignment.with_data_paths(assignment.reference_source)
    solution = kit.Solution(source, {path.name: path for path in assignment.withheld})
    with using(solution):
        try:
            solution.namespace  # noqa: B018
        except Exception as error:
            path = assignment.folder / "notebook.py"
            raise _located(error, source, path) from error
        for question in assignment.autograded:
            _prove(question, solution)
    return solution


@contextlib.contextmanager
def using(solution: kit.Solution) -> Iterator[None]:
    """Grade against this solution, with whatever it and the tests print or warn kept quiet."""
    kit.use(solution)
    with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
        yield


def _prove(question: Question, solution: kit.Solution) -> None:
    try:
        tests = load_tests(question.tests, question.tests_path)
        for case in tests.file.test_cases:
            case.body.call_func({name: _as_answer(solution, name) for name in tests.parameters})
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f.lineno or 1 for f in frames if f.filename == str(question.tests_path)]
        problem = f"the reference solution fails this test ({type(error).__name__}: {error})"
        raise SourceError(question.tests_path, (lines or [1])[-1], problem) from error
    if abs(tests.file.possible - question.points) > 1e-9:
        raise SourceError(question.tests_path, 1, "the cases' points do not add up to `points`")


def _located(error: Exception, source: str, path: Any) -> SourceError:
    frames = traceback.extract_tb(error.__traceback__)
    numbers = [f.lineno or 1 for f in frames if f.filename == "<reference solution>"]
    culprit = source.splitlines()[numbers[-1] - 1].strip() if numbers else ""
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    line = next((number for number, text in enumerate(lines, start=1) if culprit in text), 1)
    return SourceError(path, line, f"the solution raised {type(error).__name__}: {error}")


def _as_answer(solution: kit.Solution, name: str) -> Any:
    value = solution.namespace.get(name)
    return _Remembered(solution.get(name), value) if isinstance(value, FunctionType) else value


class _Remembered:
    """A reference function in the student's place, which does not compute a result twice."""

    def __init__(self, remembered: Callable[..., Any], function: FunctionType) -> None:
        self.remembered = remembered
        self.function = function

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.remembered(*args, **kwargs)

    def _apply_remotely(self, probe: Callable[..., Any], *args: Any) -> Any:
        return probe(self.function, *args)
