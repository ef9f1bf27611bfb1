"""What an assignment is made of. A quiz form is an assignment like any other."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Role = Literal["prose", "setup", "example", "prompt", "answer", "check", "otter"]

DEFAULT_TIMEOUT = 30.0


@dataclass(frozen=True)
class Cell:
    id: str
    kind: Literal["code", "markdown"]
    role: Role
    handout: str
    solution: str
    question: str = ""
    shared: bool = False  # an illustration that the judge may run once for the whole class


@dataclass(frozen=True)
class RubricItem:
    text: str
    points: float


@dataclass(frozen=True)
class BankEntry:
    """A sample answer. A wrong one carries part of the message that it must get."""

    question: str
    label: str
    kind: Literal["right", "wrong", "written"]
    source: str
    path: Path
    line: int
    says: str = ""


@dataclass(frozen=True)
class Question:
    id: str
    number: str
    title: str
    kind: Literal["auto", "written"]
    points: float
    names: tuple[str, ...] = ()  # the variables that the student defines
    needs: tuple[str, ...] = ()  # earlier questions that the prompt says this one builds on
    tests: str = ""  # source of the Otter test file, hidden cases included
    tests_path: Path = Path()
    rubric: tuple[RubricItem, ...] = ()
    model_answer: str = ""


@dataclass(frozen=True)
class Assignment:
    name: str
    title: str
    kind: Literal["assignment", "quiz"]
    cells: tuple[Cell, ...]
    questions: tuple[Question, ...]
    form: str = ""
    data: tuple[Path, ...] = ()  # handed out as data/NAME
    withheld: tuple[Path, ...] = ()  # for the hidden tests alone
    timeout: float = DEFAULT_TIMEOUT
    folder: Path = field(default_factory=Path)

    @property
    def autograded(self) -> tuple[Question, ...]:
        return tuple(question for question in self.questions if question.kind == "auto")

    @property
    def reference_source(self) -> str:
        """The set-up and the model answers, as one script."""
        return "\n\n".join(
            cell.solution
            for cell in self.cells
            if cell.kind == "code" and cell.role in ("setup", "answer")
        )

    def with_data_paths(self, source: str) -> str:
        """This code, made to run outside a handout's folder."""
        for path in self.data:
            source = source.replace(f'"data/{path.name}"', repr(str(path)))
        return source

    def question(self, question_id: str) -> Question:
        return next(question for question in self.questions if question.id == question_id)
