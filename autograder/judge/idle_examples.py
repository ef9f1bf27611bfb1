"""Leave out the handout's own illustrations where they cannot affect any answer.

An example is run if the student changed it, if it uses anything that the student defined, even
through a function of the handout's, or if any cell that is run uses what it defines or alters.
"""

import ast
import re
from dataclasses import dataclass
from functools import lru_cache

from autograder.course.model import Assignment
from autograder.course.python_names import bound_names, free_names
from autograder.judge.plan import Run, Step

MAX_PARSED_LENGTH = 20_000
# With these, code can reach a variable without naming it.
INDIRECT = {"globals", "locals", "vars", "eval", "exec", "get_ipython", "__main__", "_"}


@dataclass(frozen=True)
class Names:
    read: frozenset[str]
    bound: frozenset[str]
    altered: frozenset[str] = frozenset()
    makes_functions: bool = True


def without_idle_examples(assignment: Assignment, steps: list[Step]) -> list[Step]:
    examples = {cell.handout for cell in assignment.cells if cell.role == "example"}
    given = examples | {cell.handout for cell in assignment.cells if cell.role == "setup"}
    sources = [step.source for step in steps if isinstance(step, Run)]
    if examples.isdisjoint(sources):
        return steps
    own = [_names(source) for source in sources if source not in given]
    students = frozenset[str]().union(*(names.bound for names in own))
    needed = frozenset[str]().union(*(names.read for names in own))
    if needed & INDIRECT:
        return steps
    helpers = [names for names in map(_names, given) if names.makes_functions]
    while reaching := [h.bound for h in helpers if h.read & students and h.bound - students]:
        students = students.union(*reaching)
    made_by_examples = frozenset[str]().union(*(_names(source).bound for source in examples))
    idle = set()
    for source in reversed([source for source in sources if source in examples]):
        names = _names(source)
        # It may fit a model that an earlier example made, which binds nothing.
        changed = names.bound | names.altered | names.read & made_by_examples
        if names.read & students or needed & changed:
            needed |= names.read
        else:
            idle.add(source)
    return [step for step in steps if not (isinstance(step, Run) and step.source in idle)]


@lru_cache(maxsize=256)
def _names(source: str) -> Names:
    try:
        if len(source) <= MAX_PARSED_LENGTH:
            module = ast.parse(source)
            free = frozenset(free_names(module))
            functions = any(isinstance(n, ast.FunctionDef | ast.Lambda) for n in ast.walk(module))
            return Names(free, frozenset(bound_names(module)), free & _altered(module), functions)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    words = frozenset(re.findall(r"\w+", source))
    return Names(words, words)


def _altered(module: ast.Module) -> set[str]:
    """The names behind assignments such as `frame["new"] = ...`."""
    return {
        name.id
        for node in ast.walk(module)
        if isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load)
        for name in ast.walk(node.value)
        if isinstance(name, ast.Name)
    }
