"""Run Treegrade, Otter and nbgrader by their own commands. Scores are {question id: points}."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

from nbgrader.api import Gradebook

SCRIPTS = Path(sys.executable).parent
# Graders run side by side, one to a core, where more threads would only slow them.
ENVIRONMENT = {
    "PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


def run(*command, cwd=None, **variables):
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=os.environ | ENVIRONMENT | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stdout[-4000:]}")
    return done.stdout


def treegrade_grade(course, name, notebooks, out, jobs):
    options = ["--course", course.root, "--out", out, "--jobs", jobs]
    run("treegrade", "grade", name, notebooks, *options)


def treegrade_scores(assignment, out):
    """By student. Work that was not graded has no scores."""
    with open(out / assignment.name / "grades.csv", encoding="utf-8-sig", newline="") as file:
        return {
            row["student"]: {q.id: float(row[q.id]) for q in assignment.autograded if row[q.id]}
            for row in csv.DictReader(file)
        }


def otter_run(bundle, submission, out):
    out.mkdir(parents=True)
    run("otter", "run", "--no-logo", "--autograder", bundle, "--output-dir", out, submission)
    tests = json.loads((out / "results.json").read_text())["tests"]
    return {test["name"]: test["score"] for test in tests if "score" in test}


def nbgrader_submit(root, name, student, notebook):
    """Hand in a notebook as if its student had begun from nbgrader's release."""
    release = json.loads((root / "release" / name / f"{name}.ipynb").read_bytes())
    released = {cell["id"]: cell for cell in release["cells"]}
    submitted = json.loads(notebook)
    for cell in submitted["cells"]:
        if original := released.get(cell.get("id")):
            cell["metadata"] = original["metadata"]
            if original["metadata"].get("nbgrader", {}).get("locked"):
                cell["source"] = original["source"]
    folder = root / "submitted" / student / name
    folder.mkdir(parents=True)
    (folder / f"{name}.ipynb").write_text(json.dumps(submitted))


def nbgrader_scores(root, name):
    """By student. A written answer that awaits its mark scores None."""
    with Gradebook(f"sqlite:///{root / 'gradebook.db'}", "trees") as gradebook:
        return {
            submission.student.id: {
                grade.name: grade.auto_score for grade in submission.notebooks[0].grades
            }
            for submission in gradebook.assignment_submissions(name)
        }
