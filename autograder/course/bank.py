"""Read an assignment's answer bank: `bank/QUESTION.py`, one sample answer per cell."""

from autograder.course.model import Assignment, BankEntry, Question
from autograder.course.percent import SourceCell, read_cells


def read_bank(assignment: Assignment) -> list[BankEntry]:
    return [
        _entry(question, cell)
        for question in assignment.questions
        if (path := assignment.folder / "bank" / f"{question.id}.py").exists()
        for cell in read_cells(path, {"right", "wrong", "says", "written"})
    ]


def _entry(question: Question, cell: SourceCell) -> BankEntry:
    options, rest = cell.options, (cell.text, cell.path, cell.line)
    if question.kind == "written":
        if options.keys() != {"written"}:
            raise cell.error('mark a sample written answer with written="LABEL"')
        return BankEntry(question.id, options["written"], "written", *rest)
    if options.keys() == {"right"}:
        return BankEntry(question.id, options["right"], "right", *rest)
    if options.keys() == {"wrong", "says"}:
        return BankEntry(question.id, options["wrong"], "wrong", *rest, options["says"])
    raise cell.error('mark an answer with right="LABEL", or wrong="LABEL" says="PART OF MESSAGE"')
