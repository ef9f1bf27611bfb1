"""Line a submitted notebook up with its handout, however it has been edited."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from autograder.course.model import Assignment
from autograder.submissions.notebook import SubmittedCell

CHECK_CALL = re.compile(r"""grader\.check\(\s*["'](\w+)["']\s*\)""")
CHECK_LINE = re.compile(rf"(?:print\(|display\()?{CHECK_CALL.pattern}\)?[ \t;]*(?:#.*)?")
DEFINITION = re.compile(r"(?:async +)?(?:def|class) +(\w+)")
ASSIGNMENT = re.compile(r"[(\[]?([\w, ]+)[)\]]? ?(?::[^=]*)?=(?!=)")
PROMPT = re.compile(r"^(?:>>>|\.\.\.) ")  # pasted from a console; IPython strips it too
ARGUMENT = re.compile(r"\w+=.*[,)]\s*$")  # on its own line of a call


@dataclass(frozen=True)
class Piece:
    """A submitted cell, or one part of a cell that has check calls in its middle."""

    number: int  # of the cell, from 1
    kind: str
    source: str
    position: int | None  # of the handout cell that it came from, if that can be told
    untouched: bool  # the same text as that cell
    binds: frozenset[str]
    checks: tuple[str, ...]


class Landmarks:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        cells = list(enumerate(assignment.cells))
        texts = [_squeezed(cell.handout) for cell in assignment.cells]
        self.handout_texts = set(texts)
        self.by_text = {text: i for i, text in enumerate(texts) if texts.count(text) == 1}
        self.by_id = {cell.id: i for i, cell in cells if cell.question or cell.role == "setup"}
        self.by_heading = {_heading(cell.handout): i for i, cell in cells if cell.role == "prompt"}
        self.prose_lines = {
            i: _lines(cell.handout) for i, cell in cells if cell.role in ("prose", "prompt")
        }
        self.by_line = {line: i for i, lines in self.prose_lines.items() for line in lines}
        self.by_check = {cell.question: i for i, cell in cells if cell.role == "check"}

    def pieces(self, cells: list[SubmittedCell]) -> list[Piece]:
        return [
            self._piece(number, cell, source)
            for number, cell in enumerate(cells, start=1)
            for source in (_split_at_checks(cell.source) if cell.kind == "code" else [cell.source])
            if source.strip() or cell.id in self.by_id
        ]

    def _piece(self, number: int, cell: SubmittedCell, source: str) -> Piece:
        text = _squeezed(source)
        position = self.by_text.get(text)
        if check := CHECK_LINE.fullmatch(source.strip()):
            position = self.by_check.get(check[1])
            return Piece(number, "check", source, position, True, frozenset(), (check[1],))
        if position is None and cell.kind != "code":
            position = self.by_heading.get(_heading(source))
        if position is None:
            position = self.by_id.get(cell.id)
        if position is None and cell.kind != "code":
            position = self._edited_prose(source)
        untouched = text in self.handout_texts
        lines = source.splitlines() if cell.kind == "code" or not untouched else []
        checks = tuple(
            question
            for line in lines
            if cell.kind == "code" and "grader" in line
            for question in CHECK_CALL.findall(line.partition("#")[0])
        )
        return Piece(number, cell.kind, source, position, untouched, _bound(lines), checks)

    def _edited_prose(self, source: str) -> int | None:
        """The handout's text cell that has most of its lines in this one."""
        found = Counter(self.by_line[line] for line in _lines(source) if line in self.by_line)
        return next((i for i, n in found.most_common(1) if 2 * n >= len(self.prose_lines[i])), None)


def _lines(source: str) -> set[str]:
    return {line.strip() for line in source.splitlines()} - {""}


def _split_at_checks(source: str) -> list[str]:
    if "grader.check" not in source:
        return [source]
    parts: list[list[str]] = [[]]
    for line in source.split("\n"):
        if CHECK_LINE.fullmatch(line.rstrip()):
            parts += [[line], []]
        else:
            parts[-1].append(line)
    return [text for part in parts if (text := "\n".join(part)).strip()]


def _bound(lines: list[str]) -> frozenset[str]:
    """Global names, by pattern: this text is untrusted, and may not even parse."""
    names: set[str] = set()
    body_indent = math.inf  # lines this far in belong to a function or class
    for line in lines:
        line = PROMPT.sub("", line)
        text = line.lstrip()
        indent = len(line) - len(text)
        if not text or text[0] in "#)" or indent >= body_indent:
            continue
        body_indent = math.inf
        if match := DEFINITION.match(text):
            body_indent = indent + 1
        elif not (indent and ARGUMENT.match(text)):
            match = ASSIGNMENT.match(text[:300])
        if match:
            names.update(match[1].replace(",", " ").split())
    return frozenset(names)


def _squeezed(source: str) -> str:
    return "\n".join(line.rstrip() for line in source.strip().splitlines())


def _heading(source: str) -> str:
    return source.strip().partition("\n")[0].strip()
