"""What a hurried instructor gets wrong."""

import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from autograder.cli.main import main
from tests.quiz import small
from tests.sample import COURSE, solved


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(COURSE.root, "mine")


def treegrade(command, **environment):
    return CliRunner().invoke(main, command.split(), env=environment)


def test_forgetting_the_course_does_not_regrade_with_another(tmp_path):
    (tmp_path / "ada.ipynb").write_bytes(solved())
    assert treegrade("grade warm-up ada.ipynb --course mine").exit_code == 0
    assert "No notebook needed judging" in treegrade("grade warm-up").output
    assert treegrade("release warm-up --out handout").exit_code == 0
    shutil.move("mine", "moved")
    assert "which is gone" in treegrade("grade warm-up").output
    assert treegrade("grade warm-up", TREEGRADE_COURSE="moved").exit_code == 0


def test_the_course_is_remembered_by_a_run_that_was_stopped(tmp_path, monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    (tmp_path / "ada.ipynb").write_bytes(solved())
    with monkeypatch.context() as patch:
        patch.setattr("autograder.batch.run.judge_here", stop)
        assert "Stopped" in treegrade("grade warm-up ada.ipynb --course mine").output
    assert "Judged 1 notebook" in treegrade("grade warm-up").output


def test_a_quiz_is_graded_with_the_course_that_it_was_released_from(tmp_path):
    shutil.copytree(small.COURSE.root, "quizzes")
    treegrade("release quiz-small --out forms --forms 1 --course quizzes")
    treegrade("release warm-up --out handout --course mine")
    shutil.copy(*tmp_path.glob("forms/*/quiz-small.ipynb"), "ada.ipynb")
    assert "1 graded" in treegrade("grade quiz-small ada.ipynb").output


def test_a_handout_is_not_written_beside_another_assignments_solution(tmp_path):
    treegrade("release warm-up --out handout --solution --course mine")
    assert "holds answers" in treegrade("release other --out handout --course mine").output
    assert not (tmp_path / "handout" / "other.ipynb").exists()


def test_a_question_that_nobody_saw_is_pointed_out(tmp_path):
    (tmp_path / "class").mkdir()
    for student in "abcde":
        (tmp_path / "class" / f"{student}.ipynb").write_bytes(solved(residuals=""))
    assert "Nobody scored on residuals." in treegrade("grade warm-up class --course mine").output


@pytest.mark.parametrize("megabytes", ["2G", "5"])
def test_a_memory_limit_that_makes_no_sense_grades_nobody(tmp_path, megabytes):
    (tmp_path / "ada.ipynb").write_bytes(solved())
    command = [sys.executable, "-m", "autograder", *"grade warm-up ada.ipynb --course mine".split()]
    environment = os.environ | {"TREEGRADE_MEMORY_MB": megabytes}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.stderr == "TREEGRADE_MEMORY_MB must be a whole number, 128 or more.\n"
    assert (done.returncode, (tmp_path / "grading").exists()) == (1, False)
