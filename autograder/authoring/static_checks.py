"""Faults in an assignment that can be found without running it."""

import ast
from collections.abc import Iterator

from autograder.course.catalogue import Course
from autograder.course.handout import handout_files
from autograder.course.model import Assignment, BankEntry, Question
from autograder.course.otter_tests import hidden_case_names, public_source
from autograder.course.python_names import bound_names

BANK_MINIMUM = 2


def leaks(assignment: Assignment) -> Iterator[str]:
    """Anything hidden that the handout's files hold."""
    files = handout_files(assignment)
    for path in assignment.withheld:
        if path.read_bytes() in files.values():
            yield f"{assignment.name}: {path.name} is both withheld and handed out"
    given = "\n".join(cell.handout for cell in assignment.cells)
    for question in assignment.autograded:
        public = public_source(question.tests)
        where = f"{question.tests_path}:1"
        if "treecheck.solution" in public:
            yield f"{where}: a public case uses the reference solution, which students lack"
        if any(f"def {name}(" in public for name in hidden_case_names(question.tests)):
            yield f"{where}: a public case refers to a hidden one, which would be handed out"
        given += public
    given = " ".join(given.split())
    for cell in assignment.cells:
        is_secret = cell.role == "answer" and assignment.kind == "assignment"
        if is_secret and " ".join(cell.solution.split()) in given:
            yield f"{assignment.name}: the handout holds the answer to `{cell.question}`"


def clashes(course: Course, assignment: Assignment) -> Iterator[str]:
    """Ids tell one assignment's notebook from another's, and examples must leave answers be."""
    ids = {question.id for question in assignment.questions}
    for name in course.names():
        if name != assignment.name:
            for question in course.assignment(name).questions:
                if question.id in ids:
                    yield f"{assignment.name}: {name} also has a question `{question.id}`"
    answers = {name for question in assignment.autograded for name in question.names}
    for cell in assignment.cells:
        if cell.role in ("setup", "example") and cell.kind == "code":
            for name in sorted(answers.intersection(bound_names(ast.parse(cell.handout)))):
                yield f"{assignment.name}: a given cell assigns `{name}`, which is an answer"


def thin_bank(assignment: Assignment, question: Question, bank: list[BankEntry]) -> Iterator[str]:
    path = assignment.folder / "bank" / f"{question.id}.py"
    if sum(entry.kind == "right" for entry in bank) < BANK_MINIMUM:
        yield f"{path}:1: the bank needs {BANK_MINIMUM} right answers"
    if len({entry.says for entry in bank if entry.kind == "wrong"}) < BANK_MINIMUM:
        yield f"{path}:1: the bank needs {BANK_MINIMUM} wrong answers, each with its own message"
