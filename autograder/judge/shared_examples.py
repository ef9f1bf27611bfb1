"""Run once, for the whole class, the costly illustrations that an author has tagged `shared`.

They use no answer, so each is the same for every student who has left it and its inputs alone.
"""

import ast
import contextlib
import io
import pickle
import warnings
from typing import Any

from autograder.course.model import Assignment
from autograder.course.python_names import free_names
from autograder.sandbox.shared import SharedResult, digest_of

# No such module exists, so a cell that reads or makes a function of the notebook fails to pickle.
BLANK = {"__name__": "treegrade_handout"}


def shared_results(assignment: Assignment) -> tuple[dict[str, SharedResult], list[str]]:
    """The results by each cell's source, and why any cell cannot be shared. It then simply runs."""
    results, faults = {}, []
    namespace: dict[str, Any] = dict(BLANK)
    last = max((i for i, cell in enumerate(assignment.cells) if cell.shared), default=-1)
    with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
        for number, cell in enumerate(assignment.cells[: last + 1], start=1):
            try:
                if cell.role == "setup":
                    exec(assignment.with_data_paths(cell.handout), namespace)
                elif cell.shared:
                    result = results[cell.handout] = _run(cell.handout, namespace)
                    namespace |= result.loaded()
            except Exception as error:
                faults.append(f"cell {number} cannot be shared: {error}")
    return results, faults


def _run(source: str, namespace: dict[str, Any]) -> SharedResult:
    reads = tuple(sorted(free_names(ast.parse(source))))
    inputs = digest_of(namespace, reads)
    given = BLANK | {name: namespace[name] for name in reads if name in namespace}
    after = dict(given)
    exec(source, after)
    if digest_of(namespace, reads) != inputs:
        raise ValueError("it alters a variable that it reads")
    del after["__builtins__"]
    assigned = {name: v for name, v in after.items() if name not in given or v is not given[name]}
    return SharedResult(reads, inputs, pickle.dumps(assigned))
