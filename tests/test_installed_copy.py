"""Treegrade installed from its wheel, with the course inside site-packages."""

import csv
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from autograder.course import handout
from autograder.course.catalogue import Course

ROOT = Path(__file__).parents[1]


@pytest.fixture
def installed(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site-packages")
    return tmp_path / "site-packages"


def test_student_code_reads_the_libraries_but_not_the_solutions_beside_them(installed, tmp_path):
    assignment = Course.open().assignment("01-splits")
    (installed / "library.py").write_text("x = 1")
    solution = installed / "autograder/_course/solutions/01-splits/notebook.py"
    assert "BEGIN SOLUTION" in solution.read_text("utf-8")
    inbox = tmp_path / "inbox"
    inbox.mkdir()
    for student, path in {"honest": installed / "library.py", "snoop": solution}.items():
        answer = f"def gini(p):\n    open({str(path)!r}).read()\n    return 1 - np.dot(p, p)"
        notebook = handout.notebook_bytes(assignment, {"gini": answer})
        (inbox / f"{student}.ipynb").write_bytes(notebook)
    command = [sys.executable, "-m", "autograder", "grade", "01-splits", "inbox"]
    environment = os.environ | {"PYTHONPATH": str(installed)}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    with open(tmp_path / "grading/01-splits/grades.csv", encoding="utf-8-sig") as grades:
        scores = {row["student"]: float(row["gini"]) for row in csv.DictReader(grades)}
    assert scores == {"honest": assignment.question("gini").points, "snoop": 0}
