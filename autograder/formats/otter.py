"""An `autograder.zip` for stock Otter: `otter run`, `otter grade` or Otter on Gradescope."""

import json
import tempfile
import zipfile
from pathlib import Path

from otter import generate

from autograder.course.catalogue import Course
from autograder.course.handout import Files, data_files, notebook
from autograder.course.model import Assignment
from autograder.formats.archive import PYTHON_VERSION, write_zip
from autograder.formats.hidden_tests import hidden_files, under
from autograder.treecheck.solution import library_pins

# Otter replaces a submission's `tests/` but keeps any other folder in it, so the helpers go
# there. Beside the notebook, a student's own copy, which has no reference, would win.
FIND_HELPERS = b'import os, sys; sys.path.insert(0, os.path.abspath("tests"))\n'


def write(course: Course, assignment: Assignment, out: Path) -> Path:
    files = _otter_scripts(_config(assignment)) | under("files", data_files(assignment))
    for name, content in hidden_files(assignment).items():
        if name.startswith("tests/"):
            files[name] = FIND_HELPERS + content
        else:
            files[f"tests/{name}"] = content
    return write_zip(files, out)


def _config(assignment: Assignment) -> dict[str, str]:
    """The bundle has one form's key, so Otter must refuse a notebook that names another form."""
    if assignment.kind != "quiz":
        return {}
    return {"assignment_name": notebook(assignment)["metadata"]["otter"]["assignment_name"]}


def _otter_scripts(config: dict[str, str]) -> Files:
    """Otter's own set-up, entry point and configuration, with our libraries listed."""
    with tempfile.TemporaryDirectory() as empty:
        requirements, made = Path(empty, "requirements.txt"), Path(empty, "made.zip")
        requirements.write_text("\n".join(library_pins()))
        Path(empty, "config.json").write_text(json.dumps(config))
        generate.main(
            tests_dir=empty,
            output_path=str(made),
            config=str(Path(empty, "config.json")),
            lang="python",
            requirements=str(requirements),
            no_environment=True,
            python_version=PYTHON_VERSION,
        )
        with zipfile.ZipFile(made) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
