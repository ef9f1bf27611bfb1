"""A course: the assignments and quizzes under one `solutions/` folder."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from autograder.course.bank import read_bank
from autograder.course.model import Assignment, BankEntry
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
        return sorted(path.parent.name for path in self.root.glob("solutions/*/notebook.py"))

    def folder(self, name: str) -> Path:
        if name not in self.names():
            raise UserError(f"There is no `{name}`. Choose from: {', '.join(self.names())}.")
        return self.root / "solutions" / name

    def assignment(self, name: str, form: str = "") -> Assignment:
        return _read(self, name, form)

    def form_of(self, name: str, sources: list[str]) -> str:
        """Which form of `name` a notebook with these cell sources was made from."""
        return ""

    def bank(self, assignment: Assignment) -> list[BankEntry]:
        return read_bank(assignment)


@lru_cache(maxsize=64)
def _read(course: Course, name: str, form: str) -> Assignment:
    return read_assignment(course.folder(name), course.root / "source_data")
