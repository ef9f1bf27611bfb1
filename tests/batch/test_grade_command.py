"""`treegrade grade` as a process, with the real judge."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from tests import sample
from tests.made_up import NAME, read_grades, write_class

SLOW_AND_WRONG = "import time\ntime.sleep(0.4)\ndef gini(proportions):\n    return 0"
SCORES = {"a": "6", "b": "4", "c": "4", "d": "4", "e": "0", "f": ""}


@pytest.fixture
def folder(tmp_path):
    slow = dict.fromkeys("bcd", sample.solved(gini=SLOW_AND_WRONG))
    notebooks = {"a": sample.solved(), **slow, "e": sample.blank(), "f": b"%PDF-1.7"}
    return write_class(tmp_path / "class", notebooks)


def start(folder, *options, python=()):
    command = [sys.executable, *python, "-m", "autograder", "grade", NAME, folder, "--jobs=1"]
    command += ["--out", folder.parent / "grading", "--course", sample.COURSE.root, *options]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, start_new_session=True
    )


def finish(run, code=0):
    output = run.communicate(timeout=120)[0]
    assert run.returncode == code, output
    return output


def scores(folder):
    return {
        student: row["score"] for student, row in read_grades(folder.parent / "grading").items()
    }


def wait_for_a_grade(run, out):
    while run.poll() is None:
        with suppress(UserError), Gradebook.open(out) as book:
            if any(grade.score for grade in book.grades(NAME)):
                return
        time.sleep(0.05)


@pytest.mark.parametrize(("how", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_run_goes_on_from_where_it_was(folder, how, code):
    run = start(folder)
    wait_for_a_grade(run, folder.parent / "grading")
    os.killpg(run.pid, how)
    assert "Traceback" not in finish(run, code)
    assert "Judged 6" not in finish(start(folder))
    assert scores(folder) == SCORES


def test_two_runs_at_once_do_the_work_once_and_a_third_loads_no_science(folder):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    outputs = [finish(run) for run in [start(folder), start(folder)]]
    assert sorted("No notebook needed judging" in output for output in outputs) == [False, True]
    assert scores(folder) == SCORES
    imports = finish(start(folder, python=["-X", "importtime"]))
    assert "sqlite3" in imports and "numpy" not in imports
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_grading_without_the_sandbox_is_recorded(tmp_path):
    folder = write_class(tmp_path / "class", {"a": sample.solved(), "b": sample.blank()})
    assert "WITHOUT THE SANDBOX: 2 students" in finish(start(folder, "--no-sandbox"))
    assert read_grades(tmp_path / "grading")["a"]["sandboxed"] == "no"
