import json
import shutil

import nbformat
import pytest
from click.testing import CliRunner
from nbclient import NotebookClient

from autograder.cli.main import main
from autograder.course.catalogue import Course
from autograder.course.handout import handout_files, write_files
from autograder.course.otter_tests import NOT_YET_MARKS
from tests.sample import COURSE, WARM_UP


def treegrade(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


def check_outputs(folder, assignment, solution):
    """Run a handout in a real kernel with stock Otter; return what each check cell shows."""
    write_files(handout_files(assignment, solution), folder)
    notebook = nbformat.read(folder / f"{assignment.name}.ipynb", as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    checks = [cell for cell in notebook.cells if cell.id.endswith("-check")]
    results = (
        out for cell in checks for out in cell.outputs if out.output_type == "execute_result"
    )
    shown = [result.data["text/plain"] for result in results]
    assert len(shown) == len(assignment.autograded)
    return shown


@pytest.mark.parametrize("name", ["01-splits", "quiz-trees"])
def test_a_blank_handout_runs_and_says_what_is_still_to_do(tmp_path, name):
    for shown in check_outputs(tmp_path, Course.open().assignment(name), solution=False):
        assert "still" in shown


def test_passing_the_public_cases_does_not_read_as_full_marks(tmp_path):
    for shown in check_outputs(tmp_path, Course.open().assignment("01-splits"), solution=True):
        assert "All test cases passed" in shown
        assert NOT_YET_MARKS in shown


def test_a_handout_holds_nothing_hidden():
    everything = b"".join(handout_files(WARM_UP).values()).decode()
    for secret in (
        "np.square(proportions)",
        "731.25",
        "not the median",
        "Peeling off",
        "tiny child",
    ):
        assert secret in "".join(path.read_text() for path in WARM_UP.folder.rglob("*.py"))
        assert secret not in everything


def test_the_committed_handouts_are_up_to_date():
    result = treegrade("build", "--check")
    assert result.exit_code == 0, result.output


def test_build_check_notices_a_change_and_build_mends_it(tmp_path):
    course = tmp_path / "mine"
    assert treegrade("copy", course, "--course", COURSE.root).exit_code == 0
    assert treegrade("build", "--course", course).exit_code == 0
    shutil.rmtree(course / "assignments/warm-up/data")
    (course / "assignments/warm-up/tests/old.py").touch()
    stale = treegrade("build", "--check", "--course", course)
    assert stale.exit_code == 1
    assert "warm-up/data/flats.csv, warm-up/tests/old.py" in stale.output
    treegrade("build", "--course", course)
    assert treegrade("build", "--check", "--course", course).exit_code == 0


def test_copy_never_overwrites(tmp_path):
    (tmp_path / "source_data").mkdir()
    assert "exists already" in treegrade("copy", tmp_path).output
    assert not (tmp_path / "solutions").exists()


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("01-splits", {"gini", "split_gain", "fill_ins"}),
        ("02-depth-and-pruning", {"depth_sweep", "choose_alpha"}),
        ("03-forests", {"oob_curve"}),
        ("05-airbnb-pricing", {"twenty_bedrooms"}),
    ],
)
def test_the_core_questions_are_listed(name, ids):
    listing = {entry["name"]: entry for entry in json.loads(treegrade("list", "--json").output)}
    assert ids <= {q["id"] for q in listing[name]["questions"] if q["kind"] == "auto"}
