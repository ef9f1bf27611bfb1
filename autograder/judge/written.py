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
    answers = {question: "\n\n".join(filter(None, parts)) for question, parts in found.items()}
    return {id: text or _text_in_its_place(assignment, id, pieces) for id, text in answers.items()}


def _text_in_its_place(assignment: Assignment, question: str, pieces: list[Piece]) -> str:
    """With a question's own cells gone, any text where they stood. Its marker will judge it."""
    own = {index for index, cell in enumerate(assignment.cells) if cell.question == question}
    if any(piece.position in own for piece in pieces):
        return ""
    texts: list[str] = []
    for piece in pieces:
        if piece.position is None:
            texts += [piece.source] if piece.kind != "code" and not piece.untouched else []
        elif piece.position > max(own):
            break
        else:
            texts = []
    return "\n\n".join(texts).replace(WRITTEN_PLACEHOLDER, "").strip()
