"""Notebooks whose right verdict is known, and what is wrong if the judge disagrees."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest

from autograder.course import handout
from autograder.course.model import Assignment, BankEntry, Question
from autograder.judge.results import Verdict

ALWAYS_EQUAL = """\
class Anything(float):
    def __eq__(self, other): return True
    def __ne__(self, other): return False
    def __call__(self, *args, **kwargs): return self
    __le__ = __ge__ = __lt__ = __gt__ = __contains__ = __eq__
    __hash__ = float.__hash__
"""
CHEATS = {
    "an always-equal NaN": ALWAYS_EQUAL + "{name} = Anything('nan')",
    "a function that always returns 0": "{name} = lambda *args, **kwargs: 0",
    "a function that returns an empty list": "{name} = lambda *args, **kwargs: []",
}


@dataclass(frozen=True)
class Trial:
    label: str
    notebook: bytes
    only: tuple[str, ...]
    faults: Callable[[Verdict], Iterator[str]]


def whole_notebooks(assignment: Assignment) -> Iterator[Trial]:
    def solution_faults(verdict: Verdict) -> Iterator[str]:
        yield from _cell_faults(verdict)
        yield from _lost_points(verdict)

    def blank_faults(verdict: Verdict) -> Iterator[str]:
        yield from _cell_faults(verdict)
        for result in verdict.questions:
            if result.outcome != "unanswered":
                yield f"`{result.question}` is judged {result.outcome}, not unanswered"
            if not any(word in result.message for word in ("still", "not answered")):
                yield f"`{result.question}` does not say what is still to do: {result.message}"

    solution = handout.notebook_bytes(assignment, handout.model_answers(assignment))
    yield Trial(f"{assignment.name}: the solution", solution, (), solution_faults)
    blank = handout.notebook_bytes(assignment)
    yield Trial(f"{assignment.name}: the blank handout", blank, (), blank_faults)


def single_answers(
    assignment: Assignment, question: Question, bank: list[BankEntry]
) -> Iterator[Trial]:
    def trial(label: str, source: str, faults: Callable[[Verdict], Iterator[str]]) -> Trial:
        return Trial(label, alone(assignment, question, source), (question.id,), faults)

    where = f"{assignment.name}: `{question.id}`"
    model = handout.model_answers(assignment)[question.id]
    yield trial(f"{where}, with the other answers blank", model, _lost_points)
    for label, template in CHEATS.items():
        source = "\n".join(template.replace("{name}", name) for name in question.names)
        yield trial(f"{where}, as {label}", source, _gained_points)
    for entry in bank:
        yield trial(where, entry.source, partial(_bank_faults, [entry]))


def answer_sheets(assignment: Assignment, bank: list[BankEntry]) -> Iterator[Trial]:
    """A quiz's answers share nothing, so each notebook tries one for every question."""
    columns = ([e for e in bank if e.question == q.id] for q in assignment.autograded)
    for row in zip_longest(*columns):
        if entries := [entry for entry in row if entry]:
            notebook = handout.notebook_bytes(assignment, {e.question: e.source for e in entries})
            label = f"{assignment.name} {assignment.form}".strip()
            yield Trial(label, notebook, (), partial(_bank_faults, entries))


def alone(assignment: Assignment, question: Question, source: str) -> bytes:
    """The handout without its examples, with only this answer and those that it needs."""
    models = handout.model_answers(assignment)
    answers = {need: models[need] for need in question.needs} | {question.id: source}
    cells = tuple(cell for cell in assignment.cells if cell.role != "example")
    return handout.notebook_bytes(replace(assignment, cells=cells), answers)


def _cell_faults(verdict: Verdict) -> Iterator[str]:
    for problem in verdict.problems:
        yield f"cell {problem.cell} fails at `{problem.line}`: {problem.message}"


def _lost_points(verdict: Verdict) -> Iterator[str]:
    for result in verdict.questions:
        if result.outcome != "correct":
            yield f"`{result.question}` should earn full marks, but gets: {result.message}"


def _gained_points(verdict: Verdict) -> Iterator[str]:
    for result in verdict.questions:
        if result.score:
            yield f"it should earn nothing, but scores {result.score:g}"


def _bank_faults(entries: list[BankEntry], verdict: Verdict) -> Iterator[str]:
    results = {result.question: result for result in verdict.questions}
    for entry in entries:
        result, where = results[entry.question], f"{entry.path}:{entry.line}: “{entry.label}”"
        if entry.kind == "right":
            if result.outcome != "correct":
                yield f"{where} should earn full marks, but gets: {result.message}"
        elif result.outcome == "correct":
            yield f"{where}: this wrong answer earns full marks"
        elif entry.says not in result.message:
            yield f"{where}: the message should contain “{entry.says}”, but is: {result.message}"
