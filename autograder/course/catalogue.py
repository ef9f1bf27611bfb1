"""A course: the assignments and quizzes under one `solutions/` folder."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from autograder.course.bank import read_bank
from autograder.course.model import Assignment, BankEntry
from autograder.course.quiz.dealing import number_for
from autograder.course.quiz.forms import (
    MAX_FORMS,
    Form,
    check_questions,
    code_in,
    draw_form,
    named_form,
)
from autograder.course.quiz.notebook import as_assignment
from autograder.course.quiz.samples import form_bank
from autograder.course.quiz.source import INTRODUCTION, Quiz, read_quiz
from autograder.course.source import read_assignment
from autograder.errors import UserError

PACKAGE = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Course:
    root: Path

    @classmethod
    def open(cls, root: Path | None = None) -> "Course":
        """The course in `root`, or else the one that came with this copy of Treegrade."""
        if root is None:
            installed = PACKAGE / "_course"
            root = installed if installed.is_dir() else PACKAGE.parent
        if not (root / "solutions").is_dir():
            raise UserError(f"{root} is not a course: it has no `solutions` folder.")
        return cls(root.resolve())

    def names(self) -> list[str]:
        sources = [self.root.glob(f"solutions/*/{file}") for file in ("notebook.py", INTRODUCTION)]
        return sorted({path.parent.name for paths in sources for path in paths})

    def folder(self, name: str) -> Path:
        if name not in self.names():
            raise UserError(f"There is no `{name}`. Choose from: {', '.join(self.names())}.")
        return self.root / "solutions" / name

    def is_quiz(self, name: str) -> bool:
        return (self.folder(name) / INTRODUCTION).is_file()

    def quiz(self, name: str) -> Quiz:
        return _quiz(self, name)

    def assignment(self, name: str, form: str = "") -> Assignment:
        return _assignment(self, name, form)

    def forms(self, name: str, count: int, pick: int = 0, practice: bool = False) -> list[str]:
        """The codes of a quiz's first `count` forms, each of `pick` questions (0 for all)."""
        _check_count(count)
        quiz = self.quiz(name)
        return [draw_form(quiz, number, pick, practice).code for number in range(1, count + 1)]

    def dealt_form(self, name: str, student: str, forms: int, pick: int = 0) -> str:
        """One of `self.forms(name, forms, pick)`, always the same for the same student."""
        _check_count(forms)
        return draw_form(self.quiz(name), number_for(name, student, forms), pick).code

    def form_of(self, name: str, sources: list[str]) -> str:
        """Which form of `name` a notebook with these cell sources was made from."""
        if not self.is_quiz(name):
            return ""
        form = _form(self, name, code_in(sources))
        check_questions(form, sources)
        return form.name

    def bank(self, assignment: Assignment) -> list[BankEntry]:
        if assignment.kind == "quiz":
            return form_bank(_form(self, assignment.name, assignment.form))
        return read_bank(assignment)


def _check_count(forms: int) -> None:
    if not 1 <= forms <= MAX_FORMS:
        raise UserError(f"The number of forms must be from 1 to {MAX_FORMS}, not {forms}.")


@lru_cache(maxsize=64)
def _assignment(course: Course, name: str, form: str) -> Assignment:
    if form or course.is_quiz(name):
        return as_assignment(_form(course, name, form))
    return read_assignment(course.folder(name), course.root / "source_data")


@lru_cache(maxsize=64)
def _form(course: Course, name: str, form: str) -> Form:
    return named_form(course.quiz(name), form)


@lru_cache(maxsize=64)
def _quiz(course: Course, name: str) -> Quiz:
    if not course.is_quiz(name):
        raise UserError(f"`{name}` is an assignment. Only a quiz has forms and an LMS quiz format.")
    return read_quiz(course.folder(name))
