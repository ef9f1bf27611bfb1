"""Find the text of each written answer."""

from autograder.course.model import Assignment
from autograder.course.standard_cells import WRITTEN_PLACEHOLDER
from autograder.judge.landmarks import Piece


def written_answers(assignment: Assignment, pieces: list[Piece]) -> dict[str, str]:
    """Whatever was typed in a question's own cells, or between them and the handout's next."""
    found: dict[str, list[str]] = {q.id: [] for q in assignment.questions if q.kind == "written"}
    current = ""
    for piece in pieces:
        text = piece.source
        if piece.position is not None:
            origin = assignment.cells[piece.position]
            current = origin.question
            if origin.role == "prompt":
                given = set(origin.handout.splitlines())
                text = "\n".join(line for line in text.splitlines() if line not in given)
        if current in found and not piece.untouched:
            found[current].append(text.replace(WRITTEN_PLACEHOLDER, "").strip())
    return {question: "\n\n".join(filter(None, parts)) for question, parts in found.items()}
