"""Read an Otter test file without running it, and cut it down to what students may see."""

import ast
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from autograder.course.python_names import bound_names, read_names
from autograder.errors import SourceError

NOT_YET_MARKS = "These public checks carry no points. Hidden cases decide your score."
HIDDEN_BELOW = "\n# No public case needs anything below this line.\n"
OTTER_SETTINGS = {"OK_FORMAT", "name", "points", "all_or_nothing"}


@dataclass(frozen=True)
class TestOutline:
    points: float
    parameters: frozenset[str]


def outline(source: str, path: Path, question: str) -> TestOutline:
    try:
        module = ast.parse(source)
    except SyntaxError as error:
        raise SourceError(path, error.lineno or 1, error.msg) from None
    settings = _settings(module)
    if settings.get("name") != question or settings.get("OK_FORMAT") is not False:
        raise SourceError(path, 1, f'set `OK_FORMAT = False` and `name = "{question}"`')
    points = settings.get("points")
    if not isinstance(points, int | float) or points <= 0:
        raise SourceError(path, 1, "set `points` to a positive number")
    cases = _cases(module)
    if {_is_hidden(case) for case in cases} != {True, False}:
        raise SourceError(path, 1, "a test file needs a public case and a hidden case")
    for case in cases:
        if not _is_hidden(case) and _option(case, "points") != 0:
            raise SourceError(path, case.lineno, "a public case must say `points=0`")
        if not _option(case, "name"):
            raise SourceError(path, case.lineno, 'give the case a `name="..."` for the feedback')
    if len({case.name for case in cases}) < len(cases):
        raise SourceError(path, 1, "two cases share a function name, so one would never run")
    parameters = frozenset(argument.arg for case in cases for argument in case.args.args)
    return TestOutline(points, parameters)


def public_source(source: str) -> str:
    """The public cases and only the definitions that they use. Comments are dropped."""
    return _public_source(source.partition(HIDDEN_BELOW)[0])


@lru_cache(maxsize=256)  # a quiz's forms differ only below that line
def _public_source(source: str) -> str:
    module = ast.parse(source)
    public = [case for case in _cases(module) if not _is_hidden(case)]
    decorator = _decorator(public[-1])
    assert decorator is not None
    message = f"{_option(public[-1], 'success_message') or ''} {NOT_YET_MARKS}".strip()
    decorator.keywords = [
        *(keyword for keyword in decorator.keywords if keyword.arg != "success_message"),
        ast.keyword("success_message", ast.Constant(message)),
    ]
    wanted = OTTER_SETTINGS | {case.name for case in public}
    kept: list[ast.stmt] = []
    while fresh := [
        node for node in module.body if node not in kept and wanted & set(bound_names(node))
    ]:
        kept += fresh
        wanted = wanted.union(*map(read_names, fresh))
    for node in kept:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if wanted & set(bound_names(alias))]
    module.body = [node for node in module.body if node in kept]
    return ast.unparse(module) + "\n"


def hidden_case_names(source: str) -> list[str]:
    return [case.name for case in _cases(ast.parse(source)) if _is_hidden(case)]


def _settings(module: ast.Module) -> dict[str, Any]:
    return {
        name: node.value.value
        for node in module.body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
        for name in bound_names(node)
    }


def _cases(module: ast.Module) -> list[ast.FunctionDef]:
    return [node for node in module.body if isinstance(node, ast.FunctionDef) and _decorator(node)]


def _decorator(function: ast.FunctionDef) -> ast.Call | None:
    for node in function.decorator_list:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "test_case":
            return node
    return None


def _option(case: ast.FunctionDef, name: str) -> Any:
    decorator = _decorator(case)
    assert decorator is not None
    for keyword in decorator.keywords:
        if keyword.arg == name and isinstance(keyword.value, ast.Constant):
            return keyword.value.value
    return None


def _is_hidden(case: ast.FunctionDef) -> bool:
    return bool(_option(case, "hidden"))
