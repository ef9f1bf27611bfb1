"""An `autograder.zip` for Gradescope that carries our own grader and the course."""

import importlib.metadata
import json
from pathlib import Path

from autograder.course.catalogue import PACKAGE, Course
from autograder.course.handout import Files
from autograder.course.model import Assignment
from autograder.formats.archive import PYTHON_VERSION, write_zip
from autograder.formats.gradescope_results import results
from autograder.formats.hidden_tests import under
from autograder.judge.results import Verdict
from autograder.treecheck.solution import library_pins

SCRIPTS = Path(__file__).with_name("gradescope_files")
# Student code can read the installed package. These hold the answers and the data's generators.
SECRET = {"_course", "datasets"}


def write(course: Course, assignment: Assignment, out: Path) -> Path:
    failed = Verdict("grader_error", "The grader stopped before it had a result.")
    released = {"assignment": assignment.name, "form": assignment.form}
    files = {
        **_read(SCRIPTS),
        **under("package/autograder", _read(PACKAGE, SECRET)),
        # Every assignment, so that a notebook for another one is recognised.
        **under("course/solutions", _read(course.root / "solutions")),
        **under("course/source_data", _read(course.root / "source_data")),
        "released.json": json.dumps(released).encode(),
        "failed.json": json.dumps(results(failed, assignment)).encode(),
        "python-version": PYTHON_VERSION.encode(),
        "requirements.txt": "\n".join([*_requirements(), *library_pins(), ""]).encode(),
    }
    return write_zip(files, out)


def _requirements() -> list[str]:
    return [
        line for line in importlib.metadata.requires("treegrade") or [] if "extra ==" not in line
    ]


def _read(folder: Path, leave_out: set[str] | None = None) -> Files:
    unwanted = {"__pycache__", ".ipynb_checkpoints", *(leave_out or ())}
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and unwanted.isdisjoint(path.relative_to(folder).parts)
    }
