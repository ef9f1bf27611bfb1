"""`quiz-small`: six questions in two topics, with every kind among them."""

import re
import shutil
from pathlib import Path

from click.testing import CliRunner

from autograder.cli.main import main
from autograder.course.catalogue import Course

COURSE = Course.open(Path(__file__).parent / "sample_course")
NAME = "quiz-small"
IMPORTS = "from autograder.course.quiz import *\n"


def sources(form="", course=COURSE):
    return [cell.handout for cell in course.assignment(NAME, form).cells]


def edited(folder, old, new, was=None):
    """A copy of the course with one edit to the quiz's first topic, whose questions get `was`."""
    shutil.copytree(COURSE.root, folder)
    path = folder / "solutions" / NAME / "1_nodes.py"
    text = path.read_text(encoding="utf-8")
    assert old in text
    text = text.replace(old, new)
    if was:
        text = re.sub(r"(@question\(.*)\)", lambda call: f"{call[1]}, was={was!r})", text)
    path.write_text(text, encoding="utf-8")
    return Course.open(folder)


def written(folder, questions):
    """A course whose quiz has these questions, which start on line 3 of its one topic."""
    quiz = folder / "solutions" / NAME
    quiz.mkdir(parents=True)
    (quiz / "quiz.md").write_text("# A quiz\n")
    (quiz / "topic.py").write_text(f'"""Topic."""\n{IMPORTS}{questions}', encoding="utf-8")
    return Course.open(folder)


def treegrade(*arguments, course=COURSE):
    arguments = [*map(str, arguments), "--course", str(course.root)]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)
