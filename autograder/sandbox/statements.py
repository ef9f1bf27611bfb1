"""Split a cell into top-level statements, keeping those around a typo."""

import ast
import re
from collections.abc import Callable
from contextlib import suppress

MAX_TYPOS = 20
# These run their cell unchanged, but would make it a single statement.
WRAPPING_MAGIC = re.compile(r"\A\s*%%(?:time|capture)\b.*")
STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")


def parse_cell(
    source: str, to_python: Callable[[str], str]
) -> tuple[str, list[ast.stmt], SyntaxError | None]:
    """The cell as Python, its statements that parse, and the first syntax error."""
    source = WRAPPING_MAGIC.sub("", source)
    if "\n" in source.strip():  # a lone line such as `pwd` may be both Python and a magic
        with suppress(SyntaxError):
            return source, ast.parse(source).body, None
    try:
        python = to_python(source)
    except SyntaxError:
        python = source
    lines, first = python.split("\n"), None
    for _ in range(MAX_TYPOS):
        try:
            return python, ast.parse("\n".join(lines)).body, first
        except SyntaxError as error:
            first = first or error
            _blank_statement_at(lines, min(error.lineno or 1, len(lines)) - 1)
    return python, [], first


def _blank_statement_at(lines: list[str], culprit: int) -> None:
    starts = [index for index, line in enumerate(lines) if STARTS_STATEMENT.match(line)]
    start = max((index for index in starts if index <= culprit), default=0)
    # A header with no body is reported at the line after it, which is innocent.
    before = [index for index in starts if index < start]
    if start == culprit and before and "".join(lines[before[-1] : start]).rstrip().endswith(":"):
        start = before[-1]
    end = min((index for index in starts if index > start), default=len(lines))
    lines[start:end] = [""] * (end - start)
