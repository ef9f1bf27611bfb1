"""The same class through four graders."""

import shutil
import zipfile

from autograder.course.handout import handout_files, write_files
from autograder.formats import otter
from tests.benchmarks import graders
from tests.formats import stand_in
from tests.sample import COURSE, WARM_UP, solved

BANK = {(entry.question, entry.label): entry.source for entry in COURSE.bank(WARM_UP)}
BLANK = {cell.question: cell.handout for cell in WARM_UP.cells if cell.role == "answer"}
NOISY_GINI = """\
import sys, warnings

def gini(proportions):
    warnings.warn(f"about {proportions}")
    print("checking", file=sys.stderr)
    return sum(p * (1 - p) for p in proportions)
"""
CLASS = {
    "right": solved(
        gini=NOISY_GINI,
        prices=BANK["prices", "plain Python"],
        residuals=BANK["residuals", "a Series"],
    ),
    "partly": solved(
        gini=BANK["gini", "two classes only"],
        prices=BANK["prices", "the first row"],
        residuals=BANK["residuals", "a list"] + "\n\nmisspelt_name",
    ),
    "unfinished": solved(
        gini=BLANK["gini"],
        prices="mean_price = ...\ntop_price = 170",
        residuals="def residuals(y:\n    return y",
    ),
}
EXPECTED = {
    "right": {"gini": 2, "prices": 2, "residuals": 2},
    "partly": {"gini": 0, "prices": 1, "residuals": 2},
    "unfinished": {"gini": 0, "prices": 1, "residuals": 0},
}


def test_four_graders_agree_on_every_question(tmp_path, gradescope_tree, nbgrader_course):
    write_files({f"{student}.ipynb": work for student, work in CLASS.items()}, tmp_path / "class")
    graders.treegrade_grade(COURSE, "warm-up", tmp_path / "class", tmp_path / "ours", jobs=1)
    assert graders.treegrade_scores(WARM_UP, tmp_path / "ours") == EXPECTED

    bundle = otter.write(COURSE, WARM_UP, tmp_path)
    handed_in = {student: tmp_path / "class" / f"{student}.ipynb" for student in CLASS}
    handed_in["partly"] = whole_folder(CLASS["partly"], tmp_path / "partly.zip")
    by_otter = {
        student: graders.otter_run(bundle, path, tmp_path / student)
        for student, path in handed_in.items()
    }
    assert by_otter == EXPECTED

    root = shutil.copytree(nbgrader_course, tmp_path / "nbgrader")
    for student, work in CLASS.items():
        graders.nbgrader_submit(root, "warm-up", student, work)
    graders.run("nbgrader", "autograde", "warm-up", cwd=root)
    unmarked = {student: scores | {"why_weight": None} for student, scores in EXPECTED.items()}
    assert graders.nbgrader_scores(root, "warm-up") == unmarked

    by_gradescope = {
        student: stand_in.scores(stand_in.submit(gradescope_tree, {"hw (1).ipynb": work}))
        for student, work in CLASS.items()
    }
    assert by_gradescope == EXPECTED


def whole_folder(notebook, path):
    """The handout zipped as it lies, with its public tests and their helpers."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (handout_files(WARM_UP) | {"warm-up.ipynb": notebook}).items():
            archive.writestr(name, content)
    return path
