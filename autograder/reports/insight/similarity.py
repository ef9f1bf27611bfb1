"""Compare a class's code when asked, and keep the findings for the report. No grade reads them."""

import hashlib
import json
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple

from filelock import FileLock

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.reports.insight.authored import authored
from autograder.reports.insight.works import works
from autograder.submissions.notebook import Unreadable, read_notebook

if TYPE_CHECKING:
    from autograder.reports.insight.matching import Match, Matcher

LISTED, SIDE_BY_SIDE, CELLS_SHOWN = 200, 20, 6
# The lexer is slow on some odd text, so both are capped. Real answers are far shorter.
MAX_CELL, MAX_NOTEBOOK = 10_000, 50_000
NEEDS_EXTRA = 'This needs the `similarity` extra. In the checkout, run: pip install ".[similarity]"'


class OwnCell(NamedTuple):
    id: str
    code: str


def obstacle(book: Gradebook, name: str) -> str:
    """Why this class's code cannot be compared, or "" if it can."""
    if book.outline(name).kind == "quiz":
        return "A quiz's answers are too short to compare."
    if find_spec("copydetect") is None:
        return NEEDS_EXTRA
    if not authored(book, name).code:
        return f"Run `treegrade grade {name}` once, so that the handout's code can be left out."
    return ""


def findings(book: Gradebook, name: str) -> dict[str, Any]:
    """What the last comparison found; empty if there has been none."""
    return json.loads(book.db.setting(_key(name)) or "{}")


def basis(book: Gradebook, name: str) -> str:
    """Changes when a comparison could come out differently."""
    compared = [(attempt, grade.student, grade.name) for attempt, grade in works(book, name)]
    return hashlib.sha256(json.dumps([compared, authored(book, name).code]).encode()).hexdigest()


def compare_class(book: Gradebook, name: str) -> None:
    if problem := obstacle(book, name):
        raise UserError(problem)
    with FileLock(book.folder / f".{name}.similarity.lock"):
        now = basis(book, name)
        if findings(book, name).get("basis") != now:
            found = _Comparison(book, name).findings()
            book.db.set_setting(_key(name), json.dumps(found | {"basis": now}))


class _Comparison:
    def __init__(self, book: Gradebook, name: str) -> None:
        self.book = book
        self.given = set(map(_tidy, authored(book, name).code))
        self.who = {attempt: (grade.student, grade.name) for attempt, grade in works(book, name)}
        questions = book.outline(name).questions
        self.titles = {f"{one.id}-answer": f"{one.number} {one.title}" for one in questions}
        self.cut_short: set[int] = set()

    def findings(self) -> dict[str, Any]:
        from autograder.reports.insight.matching import Matcher

        matcher = Matcher(self.given)
        matches = matcher.matches(
            (attempt, {number: cell.code for number, cell in self._own_cells(attempt).items()})
            for attempt in self.who
        )
        return {
            "compared": len(self.who),
            "found": len(matches),
            "cut_short": sorted(self.who[attempt][0] for attempt in self.cut_short),
            "pairs": [
                {
                    "who": [self.who[attempt] for attempt in match.works],
                    "evidence": match.evidence,
                    "cells": len(match.cells),
                    "passages": self._passages(matcher, match) if rank < SIDE_BY_SIDE else [],
                }
                for rank, match in enumerate(matches[:LISTED])
            ],
        }

    def _own_cells(self, attempt: int) -> dict[int, OwnCell]:
        notebook = self.book.attempts.notebook(attempt)
        try:
            cells = read_notebook(notebook[1]) if notebook else []
        except Unreadable:  # given a score by overrides
            return {}
        own, room = {}, MAX_NOTEBOOK
        for number, cell in enumerate(cells, start=1):
            if cell.kind == "code" and (code := _tidy(cell.source)) and code not in self.given:
                if kept := code[: min(room, MAX_CELL)]:
                    own[number] = OwnCell(cell.id, kept)
                if kept != code:
                    self.cut_short.add(attempt)
                room -= len(kept)
        return own

    def _passages(self, matcher: "Matcher", match: "Match") -> list[dict[str, Any]]:
        notebooks = [self._own_cells(attempt) for attempt in match.works]
        passages = []
        for shared in sorted(match.cells, key=lambda cell: -round(cell.evidence))[:CELLS_SHOWN]:
            cells = [own[number] for own, number in zip(notebooks, shared.cells, strict=True)]
            marked = matcher.marked_lines(cells[0].code, cells[1].code)
            sides = [
                {"cell": number, "title": self.titles.get(cell.id, ""), "lines": lines}
                for number, cell, lines in zip(shared.cells, cells, marked, strict=True)
            ]
            passages.append({"others": shared.holders - 2, "sides": sides})
        return passages


def _tidy(code: str) -> str:
    return "\n".join(line.rstrip() for line in code.splitlines() if line.strip())


def _key(name: str) -> str:
    return f"similar code in {name}"
