import io
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from autograder.course import handout
from autograder.course.catalogue import PACKAGE, Course
from autograder.formats import gradescope
from autograder.formats.gradescope_run import accepts
from tests.formats.stand_in import scores, submit, unpack
from tests.sample import COURSE, WARM_UP, solved

QUIZZES = Course.open(Path(__file__).parents[1] / "quiz" / "sample_course")
PRYING = """\
import os

opened = []
for path in {paths!r}:
    try:
        os.listdir(path) if os.path.isdir(path) else open(path).close()
        opened.append(path)
    except OSError:
        pass

def gini(proportions):
    raise ValueError(f"root: {{os.geteuid() == 0}}, opened: {{opened}}")
"""


def shown_at_once(results):
    tests = [test for test in results["tests"] if test["visibility"] == "visible"]
    return {key: value for key, value in results.items() if key != "tests"} | {"tests": tests}


def test_what_shows_at_once_says_nothing_of_hidden_cases(gradescope_tree):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("warm-up.ipynb", solved())
    right = submit(gradescope_tree, {"work.zip": zipped.getvalue()})
    median = "def residuals(y):\n    return np.asarray(y) - np.median(y)"
    wrong = submit(gradescope_tree, {"work.zip/warm-up.ipynb": solved(residuals=median)})
    assert (scores(right)["residuals"], scores(wrong)["residuals"]) == (2, 0)
    assert shown_at_once(right) == shown_at_once(wrong)
    assert [test["status"] for test in shown_at_once(right)["tests"]] == ["passed"] * 3
    assert "Subtract the mean, not the median." in json.dumps(wrong["tests"])


def test_student_code_opens_nothing_of_ours_and_carries_no_hidden_data_out(gradescope_tree):
    ours = ["source", "source/course/solutions/warm-up/tests/gini.py", "results"]
    ours += ["results/results.json", "submission_metadata.json"]
    paths = [str(gradescope_tree / name) for name in ours] + ["data/flats.csv"]
    hoarder = """\
def residuals(y):
    seen = globals().setdefault("seen", [])
    seen.append(list(y))
    raise ValueError(seen)
"""
    notebook = solved(gini=PRYING.format(paths=paths), residuals=hoarder)
    results = submit(gradescope_tree, {"warm-up.ipynb": notebook})
    gini, _, residuals = shown_at_once(results)["tests"]
    assert "root: False, opened: ['data/flats.csv']" in gini["output"]
    assert "[1, 3]" in residuals["output"] and "731.25" not in json.dumps(results)
    assert scores(results) == {"gini": 0, "prices": 2, "residuals": 0}


def test_a_hungry_notebook_costs_only_its_question(gradescope_tree):
    hoard = "hoard = []\nfor _ in range(150):\n    hoard.append(np.ones(1_000_000))\n"
    results = submit(
        gradescope_tree,
        {
            "warm-up.ipynb": solved(
                gini="def gini(proportions):\n    return np.ones(150_000_000).sum()",
                prices=f"{hoard}mean_price, top_price = 140, 170",
            )
        },
    )
    assert scores(results) == {"gini": 0, "prices": 2, "residuals": 2}
    assert "memory limit of 200 MB" in results["output"]


def test_unreadable_work_is_told_why(gradescope_tree):
    results = submit(gradescope_tree, {"essay.pdf": b"%PDF-1.7"})
    assert results["extra_data"]["status"] == "unreadable" and "essay.pdf" in results["output"]
    results = submit(
        gradescope_tree, {"a.ipynb": handout.notebook_bytes(COURSE.assignment("other"))}
    )
    assert results["extra_data"]["status"] == "unreadable" and "other" in results["output"]


def test_a_quiz_is_graded_by_the_students_own_form(gradescope_tree, tmp_path):
    codes = [*QUIZZES.forms("quiz-small", 2), *QUIZZES.forms("quiz-small", 1, pick=2)]
    default, first, second, short = (QUIZZES.assignment("quiz-small", c) for c in ["", *codes])
    assert accepts(short, short) and not accepts(first, second)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        unpack(gradescope.write(QUIZZES, default, tmp_path), root)
        (root / "runtime").symlink_to(gradescope_tree / "runtime")
        full, cut = (
            submit(root, {"quiz.ipynb": handout.notebook_bytes(form, handout.model_answers(form))})
            for form in (second, short)
        )
    assert scores(full) == {question.id: 1 for question in second.questions}
    assert second.form in full["output"]
    assert cut["extra_data"]["status"] == "unreadable"


def test_results_are_written_when_the_grader_cannot_start(tmp_path):
    unpack(gradescope.write(COURSE, WARM_UP, tmp_path), tmp_path)
    results = submit(tmp_path, {"warm-up.ipynb": solved()})
    assert results["extra_data"]["status"] == "grader_error"
    assert "not graded" in results["output"]
    assert results.keys().isdisjoint({"score", "tests"})


def test_an_installed_copy_keeps_its_course_out_of_the_package(tmp_path, monkeypatch):
    installed = shutil.copytree(PACKAGE, tmp_path / "autograder")
    shutil.copytree(COURSE.root, installed / "_course", dirs_exist_ok=True)
    monkeypatch.setattr(gradescope, "PACKAGE", installed)
    course = COURSE.open(installed / "_course")
    with zipfile.ZipFile(gradescope.write(course, WARM_UP, tmp_path)) as archive:
        holders = [name for name in archive.namelist() if b"731.25" in archive.read(name)]
        assert "package/autograder/judge/pool.py" in archive.namelist()
    assert holders == ["course/solutions/warm-up/tests/residuals.py"]
