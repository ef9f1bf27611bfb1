import sys
import zipfile
from dataclasses import replace

import pytest
import sklearn
import yaml

from autograder.course.handout import model_answers, notebook_bytes, write_files
from autograder.formats import otter
from autograder.treecheck import solution
from autograder.treecheck.solution import Solution
from tests.benchmarks.graders import otter_run, run
from tests.sample import COURSE, WARM_UP

QUIZZES = COURSE.open(COURSE.root.parent / "quiz" / "sample_course")
SCORE_ALONE = """
import glob, sys
sys.modules["autograder"] = None
from otter.test_files import ExceptionTestFile

tests = [ExceptionTestFile.from_file(path) for path in glob.glob("tests/*.py")]
for test in tests:
    test.run(globals())
print(sum(test.score for test in tests))
"""
SOURCE = """\
def double(x):
    return 2 * x

def adder(x):
    return lambda y: x + y
"""


def test_the_bundle_lists_its_libraries_and_carries_withheld_tables(tmp_path):
    (tmp_path / "holdout.csv").write_text("price\n1\n")
    assignment = replace(WARM_UP, withheld=(tmp_path / "holdout.csv",))
    with zipfile.ZipFile(otter.write(COURSE, assignment, tmp_path / "new" / "folder")) as archive:
        archive.extractall(tmp_path / "source")
    environment = yaml.safe_load((tmp_path / "source" / "environment.yml").read_text())
    assert f"scikit-learn=={sklearn.__version__}" in environment["dependencies"][-1]["pip"]
    shipped = Solution.unpack(tmp_path / "source" / "tests" / "treecheck" / "private")
    assert shipped.withheld["holdout.csv"].read_text() == "price\n1\n"
    assert shipped.get("top_price") == 170
    assert callable(shipped.get("gini"))
    assert "namespace" not in vars(shipped), "the reference ran"
    assert str(COURSE.root) not in shipped.source


def test_a_quizs_tests_run_with_nothing_of_treegrade(tmp_path):
    quiz = QUIZZES.assignment("quiz-small", QUIZZES.forms("quiz-small", 1)[0])
    with zipfile.ZipFile(otter.write(QUIZZES, quiz, tmp_path)) as archive:
        archive.extractall(tmp_path)
    score = run(sys.executable, "-c", quiz.reference_source + SCORE_ALONE, cwd=tmp_path)
    assert float(score) == len(quiz.questions)


def test_another_form_of_a_quiz_is_refused(tmp_path):
    ours, other = (QUIZZES.assignment("quiz-small", c) for c in QUIZZES.forms("quiz-small", 2))
    forms = {"ours": ours, "other": other}
    write_files(
        {f"{n}.ipynb": notebook_bytes(f, model_answers(f)) for n, f in forms.items()}, tmp_path
    )
    bundle = otter.write(QUIZZES, ours, tmp_path)
    scores = otter_run(bundle, tmp_path / "ours.ipynb", tmp_path / "ours")
    assert scores == {question.id: 1 for question in ours.questions}
    with pytest.raises(RuntimeError, match=f"{other.form}.*this is.*{ours.form}"):
        otter_run(bundle, tmp_path / "other.ipynb", tmp_path / "other")


@pytest.fixture
def packed(tmp_path):
    original = Solution(SOURCE, {})
    original.get("double")(2)
    original.get("adder")(1)
    write_files(original.pack(), tmp_path)
    # A reference that now answers otherwise shows where each result comes from.
    (tmp_path / "reference.py").write_text(SOURCE.replace("2 * x", "3 * x"))
    return tmp_path


def test_shipped_results_spare_the_reference(packed):
    double = Solution.unpack(packed).get("double")
    assert (double(2), double(2), double(5)) == (4, 4, 15)


def test_results_from_other_library_versions_are_not_used(packed, monkeypatch):
    monkeypatch.setattr(solution.importlib.metadata, "version", lambda name: "0.1")
    assert Solution.unpack(packed).get("double")(2) == 6


def test_a_result_that_cannot_be_shipped_is_worked_out_again(packed):
    assert Solution.unpack(packed).get("adder")(1)(2) == 3
