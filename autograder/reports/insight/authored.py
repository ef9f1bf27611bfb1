"""What the course's author wrote, kept in the gradebook so that a report needs no course."""

import ast
import json
from contextlib import suppress
from dataclasses import dataclass, field

from autograder.course.bank import read_bank
from autograder.course.model import Assignment
from autograder.errors import UserError
from autograder.gradebook.book import Gradebook


@dataclass(frozen=True)
class Authored:
    code: list[str] = field(default_factory=list)  # the handout, the solution and the answer bank
    advice: list[str] = field(default_factory=list)  # the tests' fixed messages


def remember_authored(book: Gradebook, assignment: Assignment) -> None:
    if assignment.kind == "quiz":
        return
    cells = [cell for cell in assignment.cells if cell.kind == "code"]
    code = {text for cell in cells for text in (cell.handout, cell.solution)}
    with suppress(UserError):  # a faulty bank is for `verify` to report, and must not stop grading
        code.update(entry.source for entry in read_bank(assignment) if entry.kind != "written")
    advice = {
        node.value
        for question in assignment.autograded
        for node in ast.walk(ast.parse(question.tests))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value
    }
    text = json.dumps(vars(Authored(sorted(code), sorted(advice))))
    if text != book.db.setting(_key(assignment.name)):
        book.db.set_setting(_key(assignment.name), text)


def authored(book: Gradebook, name: str) -> Authored:
    return Authored(**json.loads(book.db.setting(_key(name)) or "{}"))


def _key(name: str) -> str:
    return f"authored text of {name}"
