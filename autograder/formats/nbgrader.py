"""An nbgrader course. Writing more assignments into the same folder adds them to it.

nbgrader copies every file of `source/` into the release and the feedback, and prints hidden test
regions in the feedback. So the hidden tests live in `hidden/`, and a region only points there.
"""

import json
import math
from pathlib import Path
from textwrap import indent
from typing import Any

from autograder.course import handout
from autograder.course.catalogue import Course
from autograder.course.model import Assignment, Cell, Question
from autograder.course.quiz.forms import named_form
from autograder.course.standard_cells import WRITTEN_PLACEHOLDER, closing
from autograder.errors import UserError
from autograder.formats.hidden_tests import hidden_files, under

# Ours is CPU time for one call. nbgrader's is wall time for a cell, which makes many calls.
TIMEOUT_FACTOR = 4
CONFIG_HEADER = "# Written by Treegrade. Keep this line, and your edits survive a new release."
CONFIG = f"""\
{CONFIG_HEADER}
import runpy
from pathlib import Path

c = get_config()
c.CourseDirectory.course_id = "trees"
c.Execute.timeout = max(int(p.read_text()) for p in Path(__file__).parent.glob("hidden/*/timeout"))

# An answer cell already has its blanks.
c.ClearSolutions.code_stub = {{"python": ""}}
c.ClearSolutions.text_stub = {WRITTEN_PLACEHOLDER!r}

# nbgrader would score a test cell 0 for any text on stderr, even a warning.
c.IgnorePattern.pattern = "(?s)."

# Another form of a quiz would be marked against this one's key.
guard = runpy.run_path(str(Path(__file__).parent / "hidden" / "nbgrader_guard.py"))
c.Autograde.sanitize_preprocessors.prepend([guard["RefuseOtherNotebooks"]])
"""

# The kernel starts in source/NAME or in autograded/STUDENT/NAME.
IMPORT_SCORER = """\
import pathlib, sys
_above = pathlib.Path(get_ipython().starting_dir).parents[1:3]
sys.path[:0] = [str(folder / "hidden" / {name!r}) for folder in _above]
from nbgrader_scorer import grader"""

OPENING = """\
import os

if os.environ.get("NBGRADER_EXECUTION") == "autograde":
{import_scorer}
else:
{otter_setup}

if os.environ.get("NBGRADER_EXECUTION") == "validate":
    # nbgrader's Validate button notices only errors.
    def check_or_raise(question, check=grader.check):
        result = check(question, globals())
        assert result.passed_all, result.summary()

    grader.check = check_or_raise"""

HANDING_IN = """\
## Hand it in

Restart the kernel, run every cell and save. Then submit through nbgrader. Keep this file's name, \
and do not copy, move or delete the answer cells and the checks.

"""


def write(course: Course, assignment: Assignment, out: Path) -> Path:
    config = out / "nbgrader_config.py"
    if config.exists() and CONFIG_HEADER.encode() not in config.read_bytes():
        raise UserError(
            f"{out} is an nbgrader course with settings of its own, under which these tests could "
            "score wrongly. Choose a new folder for --out."
        )
    name = assignment.name
    source = handout.handout_files(assignment) | {f"{name}.ipynb": _source_notebook(assignment)}
    is_quiz = assignment.kind == "quiz"
    hidden = hidden_files(assignment) | {
        **_ours("nbgrader_scorer.py"),
        "timeout": b"%d\n" % math.ceil(TIMEOUT_FACTOR * assignment.timeout),
        "mark": named_form(course.quiz(name), assignment.form).mark.encode() if is_quiz else b"",
    }
    files = under(f"source/{name}", source) | under(f"hidden/{name}", hidden)
    handout.write_files(files | under("hidden", _ours("nbgrader_guard.py")), out)
    for table in assignment.withheld:  # an earlier release may have handed it out
        (out / "source" / name / "data" / table.name).unlink(missing_ok=True)
    if not config.exists():
        config.write_text(CONFIG, encoding="utf-8")
    return out


def _ours(name: str) -> handout.Files:
    return {name: Path(__file__).with_name(name).read_bytes()}


def _source_notebook(assignment: Assignment) -> bytes:
    notebook = handout.notebook(assignment)
    for cell, written in zip(assignment.cells, notebook["cells"], strict=True):
        written["source"] = _source(cell, assignment).splitlines(keepends=True)
        if cell.role != "example":
            written["metadata"]["nbgrader"] = _marks(cell, assignment)
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def _source(cell: Cell, assignment: Assignment) -> str:
    if cell.role == "answer" and cell.kind == "markdown":
        return f"{cell.solution}\n\n{_rubric(assignment.question(cell.question))}"
    if cell.role == "answer":
        return f"{cell.handout}\n### BEGIN SOLUTION\n{cell.solution}\n### END SOLUTION"
    scorer = IMPORT_SCORER.format(name=assignment.name)
    if cell.role == "check":
        # Every time: were `grader` Otter's here, nbgrader would read its result as full marks.
        return f"### BEGIN HIDDEN TESTS\n{scorer}\n### END HIDDEN TESTS\n{cell.handout}"
    if cell.role == "otter":
        return OPENING.format(
            import_scorer=indent(scorer, "    "), otter_setup=indent(cell.handout, "    ")
        )
    if cell.id == closing().id:
        return HANDING_IN + cell.handout.rpartition("\n\n")[2]  # what the checks are worth
    return cell.handout


def _rubric(question: Question) -> str:
    return "\n".join(["Rubric:", "", *(f"- {i.points:g}: {i.text}" for i in question.rubric)])


def _marks(cell: Cell, assignment: Assignment) -> dict[str, Any]:
    """A cell's nbgrader metadata. The cell that carries a question's points carries its id."""
    is_answer = cell.role == "answer"
    is_graded = cell.role == "check" or (is_answer and cell.kind == "markdown")
    return {
        "schema_version": 3,
        "grade_id": cell.question if is_graded else cell.id,
        "grade": is_graded,
        "solution": is_answer,
        "locked": not is_answer,
        "task": False,
        **({"points": assignment.question(cell.question).points} if is_graded else {}),
    }
