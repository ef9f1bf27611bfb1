"""Read jupytext's percent format, keeping the line numbers that error messages need."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.errors import SourceError

OPTION = re.compile(r'\s*(\w+)=("(?:[^"\\]|\\.)*"|\'[^\']*\'|\[[^\]]*\])')


@dataclass(frozen=True)
class SourceCell:
    markdown: bool
    options: dict[str, Any]
    text: str
    path: Path
    line: int  # of the cell's marker

    def error(self, problem: str, offset: int = 0) -> SourceError:
        return SourceError(self.path, self.line + offset, problem)

    def parse(self) -> ast.Module:
        try:
            return ast.parse(self.text)
        except SyntaxError as error:
            raise self.error(error.msg, error.lineno or 0) from None


def read_cells(path: Path, allowed: set[str]) -> list[SourceCell]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    starts = [index for index, line in enumerate(lines) if line.startswith("# %%")]
    if not starts or any(line.strip() for line in lines[: starts[0]]):
        raise SourceError(path, 1, "the file must start with a cell marker, `# %%`")
    ends = [*starts[1:], len(lines)]
    return [
        _cell(path, start + 1, lines[start:end], allowed)
        for start, end in zip(starts, ends, strict=True)
    ]


def _cell(path: Path, line: int, lines: list[str], allowed: set[str]) -> SourceCell:
    marker, body = lines[0].removeprefix("# %%").strip(), lines[1:]
    markdown = marker.startswith("[markdown]")
    marker = marker.removeprefix("[markdown]")
    if leftover := OPTION.sub("", marker).strip():
        raise SourceError(path, line, f'cannot read `{leftover}`; write options as key="value"')
    try:
        options = {key: ast.literal_eval(value) for key, value in OPTION.findall(marker)}
    except (SyntaxError, ValueError):
        raise SourceError(path, line, "an option must be a quoted text or a list of them") from None
    if unknown := sorted(options.keys() - allowed):
        known = ", ".join(sorted(allowed))
        raise SourceError(path, line, f"unknown option `{unknown[0]}`; the options are {known}")
    if markdown:
        for offset, text in enumerate(body, start=1):
            if text.strip() and not text.startswith("#"):
                raise SourceError(path, line + offset, "a Markdown line must start with `#`")
        body = [text.removeprefix("#").removeprefix(" ") for text in body]
    return SourceCell(markdown, options, "\n".join(body).rstrip(), path, line)
