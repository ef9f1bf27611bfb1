"""The self-study edition of an assignment or a quiz: every test and its advice is public."""

import re
from dataclasses import replace

from autograder.course import standard_cells
from autograder.course.model import Assignment, Cell
from autograder.course.quiz.notebook import prose

HIDDEN = re.compile(r"\bhidden\s*=\s*True\b")

OPENING = """\
**This is the practice edition.** Each check runs every test, hidden ones included, and tells you \
at once whether you are right and what to look at if not."""

CLOSING = """\
## When you have finished

There is nothing to hand in. The checks read the answers from `tests/` and `treecheck/private/`, \
so stay out of those folders until you want to see them."""

MODEL_ANSWER = """\
<details><summary>Compare with a model answer</summary>

{answer}

A full answer does the following.

{rubric}

</details>"""


def practice_edition(assignment: Assignment) -> Assignment:
    cells: list[Cell] = []
    for cell in assignment.cells:
        if cell.id == standard_cells.closing().id:
            cells.append(prose(cell.id, CLOSING))
        elif cell.role == "prompt":
            text = cell.handout.replace(", marked by your instructor)", ")", 1)
            cells.append(replace(cell, handout=text, solution=text))
        else:
            cells.append(cell)
        if cell.role == "answer" and cell.kind == "markdown":
            question = assignment.question(cell.question)
            rubric = "\n".join(f"- {item.text}" for item in question.rubric)
            text = MODEL_ANSWER.format(answer=question.model_answer, rubric=rubric)
            cells.append(prose(f"{question.id}-model", text))
    cells.insert(1, prose("practice", OPENING))
    questions = [
        replace(q, tests=HIDDEN.sub("hidden=False", q.tests)) for q in assignment.questions
    ]
    return replace(assignment, cells=tuple(cells), questions=tuple(questions))
