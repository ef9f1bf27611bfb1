"""Make a quiz form into an assignment like any other."""

import base64
from dataclasses import replace
from html import escape

from autograder.course import standard_cells
from autograder.course.model import Assignment, Cell, Question
from autograder.course.quiz.forms import Form
from autograder.course.quiz.items import Choice, FillIn, Item, Matching, Number, Several
from autograder.course.quiz.otter_source import otter_source
from autograder.course.quiz.pictures import Picture
from autograder.course.quiz.samples import right_answers
from autograder.treecheck.quiz import LETTERS

HOW_TO_ANSWER = """\
Run the two set-up cells. Then, for each question, replace the `...` with your answer and run that \
cell and the check below it. A number may be typed as a calculation, such as `1 - 0.3**2` (a power \
is `**`, not `^`), and you may add cells for your working. A question earns its point only when \
all of the answer is right.

This is **{mark}**. Other forms have other numbers and another order of options."""

BARE_LETTERS = f"""\
# {{mark}}. This cell lets you type an option's letter with or without quotes.
{", ".join(LETTERS)} = {", ".join(LETTERS.upper())} = "{LETTERS}\""""

HANDING_IN = """\
## Hand it in

Restart the kernel, run every cell and save. Then submit this notebook as it is. On Colab, choose \
File > Download > Download .ipynb.

The checks above say only whether an answer can be read, not whether it is right."""


def as_assignment(form: Form) -> Assignment:
    quiz = form.quiz
    opening = f"# {quiz.title}\n\n{quiz.introduction}\n\n{HOW_TO_ANSWER.format(mark=form.mark)}"
    letters = BARE_LETTERS.format(mark=form.mark)
    cells = [
        prose("title", opening),
        standard_cells.opening(quiz.name),
        Cell("letters", "code", "setup", letters, letters),
    ]
    questions = []
    topic = ""
    for number, (entry, item) in enumerate(form.questions, start=1):
        if entry.topic != topic:
            topic = entry.topic
            cells.append(prose(f"topic-{number}", f"## {topic}"))
        question = Question(entry.id, str(number), entry.title, "auto", 1, names=(entry.id,))
        tests = otter_source(entry.id, item, form.is_practice)
        question = replace(question, tests=tests, tests_path=entry.path)
        questions.append(question)
        blank = f"# {_how_to_type(item)}\n{entry.id} = "
        cells += [
            standard_cells.prompt(question, f"{_body(item)}\n\n<sub>{form.footer(entry)}</sub>"),
            standard_cells.answer(question, f"{blank}...", blank + right_answers(item)[0]),
            standard_cells.check(question),
        ]
    cells.append(prose(standard_cells.closing().id, HANDING_IN))
    return Assignment(
        quiz.name, quiz.title, "quiz", tuple(cells), tuple(questions), form.name, folder=quiz.folder
    )


def instruction(item: Item) -> str:
    """What to tell a student, in a notebook or in an LMS, beyond the prompt."""
    if isinstance(item, Several):
        return "Choose all that apply."
    if isinstance(item, FillIn):
        return "Answer in a word or two."
    if isinstance(item, Matching):
        return "An option may be used once, more than once or not at all."
    if isinstance(item, Number):
        unit = f" of {item.unit}" if item.unit else ""
        if item.within:
            return f"Give a number{unit}, to within {item.within:g}."
        return f"Give the exact number{unit}."
    return ""


def _body(item: Item) -> str:
    parts = [
        item.prompt,
        _picture(item.picture) if item.picture else "",
        "\n".join(f"{number}. {row.row}" for number, row in enumerate(item.rows, start=1)),
        "\n".join(f"- **({item.letter(option)})** {option.value}" for option in item.options),
        instruction(item) and f"*{instruction(item)}*",
    ]
    return "\n\n".join(filter(None, parts))


def _picture(picture: Picture) -> str:
    data = base64.b64encode(picture.svg().encode()).decode()
    return (
        f'<img alt="{escape(picture.title)}" src="data:image/svg+xml;base64,{data}">\n\n'
        f"<details><summary>The picture in words</summary>\n\n{picture.description}\n\n</details>"
    )


def _how_to_type(item: Item) -> str:
    """The examples use letters that are no option, so that they hint at nothing."""
    if isinstance(item, Choice):
        return 'One letter, as in "x"'
    if isinstance(item, Several):
        return 'The letters, as in "x, y"'
    if isinstance(item, Matching):
        return 'A letter for each number, as in "1x, 2y, 3z"'
    return "A number" if isinstance(item, Number) else "Your words, in quotes"


def prose(cell_id: str, text: str) -> Cell:
    return Cell(cell_id, "markdown", "prose", text, text)
