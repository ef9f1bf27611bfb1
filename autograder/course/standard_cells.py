"""The cells that every handout has, around its own material."""

from autograder.course.model import Cell, Question

WRITTEN_PLACEHOLDER = "_Type your answer here, replacing this text._"

OTTER_SETUP = """\
# Run this cell first. On Colab it asks for the handout as one zip file.
import os
import sys

if "google.colab" in sys.modules:
    %pip install -q "otter-grader>=7,<8"
    if not os.path.isdir("tests"):
        import glob
        import shutil

        from google.colab import files

        for upload in files.upload():
            shutil.unpack_archive(upload, "handout")
        tests = glob.glob("handout/**/tests", recursive=True)[0]
        shutil.copytree(os.path.dirname(tests), ".", dirs_exist_ok=True)

import otter

grader = otter.Notebook("{name}.ipynb", tests_dir="tests")"""

HANDING_IN = """\
## Hand it in

Restart the kernel, run every cell and save. Then submit this notebook as it is, or the zip that \
`grader.export(pdf=False)` makes. On Colab, choose File > Download > Download .ipynb.

The checks above look at the form of your answers and carry no points. Grading runs your notebook \
again and tries your code on data that you have not seen. NumPy, pandas, SciPy, scikit-learn, \
Matplotlib and seaborn are there; other packages and the internet are not."""


def opening(name: str) -> Cell:
    source = OTTER_SETUP.format(name=name)
    return Cell("otter-setup", "code", "otter", source, source)


def closing() -> Cell:
    return Cell("handing-in", "markdown", "prose", HANDING_IN, HANDING_IN)


def prompt(question: Question, body: str) -> Cell:
    unit = "point" if question.points == 1 else "points"
    marker = ", marked by your instructor" if question.kind == "written" else ""
    text = f"### {question.number} {question.title} ({question.points:g} {unit}{marker})\n\n{body}"
    return Cell(f"{question.id}-prompt", "markdown", "prompt", text, text, question.id)


def answer(question: Question, handout: str, solution: str) -> Cell:
    cell_id = f"{question.id}-answer"
    if question.kind == "written":
        return Cell(cell_id, "markdown", "answer", handout, solution, question.id)
    return Cell(cell_id, "code", "answer", handout, solution, question.id)


def check(question: Question) -> Cell:
    source = f'grader.check("{question.id}")'
    return Cell(f"{question.id}-check", "code", "check", source, source, question.id)
