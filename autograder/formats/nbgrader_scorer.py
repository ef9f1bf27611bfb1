"""Score a question inside nbgrader's kernel, in place of Otter's `grader`.

This file is copied into the nbgrader course, where Treegrade is not installed. All that the cell
shows ends up in the student's feedback.
"""

import ast
import contextlib
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import treecheck
from IPython.core.getipython import get_ipython
from IPython.utils.capture import capture_output

HERE = Path(__file__).parent
# The student may already have imported the handout's copy, which has no reference.
treecheck.__path__ = [str(HERE / "treecheck")]


def _import_test_classes() -> Any:
    """Otter's test classes alone. Importing all of Otter would cost each student seconds."""
    if "otter" not in sys.modules:
        for name in ("otter", "otter.test_files"):
            spec = importlib.util.find_spec(name)
            assert spec, "Install otter-grader in the kernel that nbgrader uses."
            sys.modules[name] = importlib.util.module_from_spec(spec)
    classes = importlib.import_module("otter.test_files.exception_test")
    vars(sys.modules["otter.test_files"]).setdefault("test_case", classes.test_case)
    return classes


otter = _import_test_classes()


class Score(str):
    """nbgrader reads the score from the cell's result, and `%precision` would round a float."""

    def __repr__(self) -> str:
        return str(self)


class Scorer:
    def check(self, question: str) -> None:
        source = (HERE / "tests" / f"{question}.py").read_text(encoding="utf-8")
        with _unseen():
            test = otter.ExceptionTestFile.from_string(source)
            test.test_case_results = list(_run(test))
        failed = [result for result in test.test_case_results if not result.passed]
        print(f"{failed[0].test_case.name}: {failed[0].message}" if failed else "All cases passed.")
        # Rounded down, since nbgrader fails on a score that is a hair above the cell's points.
        sys.displayhook(Score(int(test.score * 1e9 + 1e-3) / 1e9))


def _run(test: Any) -> Iterator[Any]:
    """Unlike Otter's own loop, this lets no traceback out: it would quote the hidden cases."""
    shell, stopped = get_ipython(), False
    assert shell
    for case in test.test_cases:
        problem = None
        try:
            if stopped:
                raise KeyboardInterrupt
            case.body.call_func(shell.user_ns)
        except KeyboardInterrupt:  # nbgrader's time limit, which comes once for each cell
            stopped, problem = True, "Your code was stopped at the time limit."
        except BaseException as error:
            problem = _message(error, case, test.source)
        yield otter.TestCaseResult(case, problem, passed=problem is None)


def _message(error: BaseException, case: Any, source: str) -> str:
    if not case.hidden:
        return str(error) if isinstance(error, AssertionError) else repr(error)
    if isinstance(error, AssertionError) and str(error) and _is_authors(str(error), source):
        return str(error)
    return case.failure_message or "Your answer went wrong on a case that you have not seen."


def _is_authors(text: str, source: str) -> bool:
    """Any other text may carry the hidden data."""
    scripts = [source, *(path.read_text(encoding="utf-8") for path in HERE.glob("treecheck/*.py"))]
    nodes = (node for script in scripts for node in ast.walk(ast.parse(script)))
    return any(isinstance(node, ast.Constant) and node.value == text for node in nodes)


@contextlib.contextmanager
def _unseen() -> Iterator[None]:
    """Drop whatever is printed or drawn: it could show the hidden data."""
    before = _figures()
    with capture_output():
        yield
    for number in _figures() - before:
        sys.modules["matplotlib.pyplot"].close(number)


def _figures() -> set[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return set(pyplot.get_fignums()) if pyplot else set()


grader = Scorer()
