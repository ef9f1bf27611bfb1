import csv
import json
import subprocess
import sys

import nbformat
import pytest

from autograder.course import handout
from autograder.submissions.roster import read_roster
from tests import sample
from tests.quiz.small import COURSE, NAME, edited, treegrade

ROSTER = """\
Student,ID,SIS Login ID,Section
"Lovelace, Ada",4021,ada,A
"Turing, Alan",4022,alan,A
"Hopper, Grace",4023,grace,A
=1+1,4024,emmy,A
"""
# What a student has: stock Otter and the handout's folder, without Treegrade.
AS_A_STUDENT = """\
import json, sys
sys.modules["autograder"] = None
from otter.test_files.exception_test import ExceptionTestFile
shown = []
for question, source in json.load(sys.stdin):
    answers = {}
    exec(source, answers)
    tests = ExceptionTestFile.from_file(f"tests/{question}.py")
    tests.run(answers)
    shown.append([tests.passed_all, tests._repr_html_()])
print(json.dumps(shown))
"""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "roster.csv").write_text(ROSTER)


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def checked(folder, answers):
    command = [sys.executable, "-c", AS_A_STUDENT]
    done = subprocess.run(
        command, cwd=folder, input=json.dumps(answers), text=True, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def quiz_answers(form):
    assignment = COURSE.assignment(NAME, form)
    setup = next(cell.handout for cell in assignment.cells if cell.role == "setup")
    bank = COURSE.bank(assignment)
    return bank, [(entry.question, f"{setup}\n{entry.source}") for entry in bank]


def solved(form):
    assignment = COURSE.assignment(NAME, form)
    return handout.notebook_bytes(assignment, handout.model_answers(assignment))


def test_the_handouts_checks_pass_wrong_answers_as_they_do_right_ones(tmp_path):
    treegrade("release", NAME, "--out", "out")
    nbformat.validate(nbformat.read(tmp_path / "out" / f"{NAME}.ipynb", 4))
    assert not (tmp_path / "grading").exists()
    *legible, blank = checked("out", [*quiz_answers("")[1], ("q_gini", "q_gini = ...")])
    assert all(passed for passed, _ in legible)
    assert not blank[0] and "still `...`" in blank[1]


def test_a_practice_quiz_explains_each_answer_at_once():
    treegrade("release", NAME, "--out", "out", "--practice")
    bank, answers = quiz_answers(COURSE.forms(NAME, 1, practice=True)[0])
    results = checked("out", answers)
    for entry, (passed, shown) in zip(bank, results, strict=True):
        assert passed == (entry.kind == "right") and entry.says in shown
    assert "Square both shares" in results[0][1]
    ((_, blank),) = checked("out", [("q_gini", "q_gini = ...")])
    assert blank.count("AssertionError: `q_gini` is still") == 1 and "Square both" not in blank


def test_a_missing_student_is_out_of_the_questions_they_were_dealt(tmp_path):
    treegrade("release", NAME, "--out", "out", "--pick", 4, "--roster", "roster.csv")
    form = rows(tmp_path / "out" / "dealt.csv")["4021"]["form"]
    handout.write_files({"ada.ipynb": solved(form)}, tmp_path / "in")
    treegrade("grade", NAME, "in", "--jobs", 1, "--roster", "out/dealt.csv")
    grades = rows(tmp_path / "grading" / NAME / "grades.csv").values()
    assert {(row["status"], row["max_score"]) for row in grades} == {
        ("graded", "4"),
        ("missing", "4"),
    }


def test_a_practice_assignment_runs_its_hidden_cases_and_shows_model_answers(tmp_path):
    treegrade("release", "warm-up", "--out", "out", "--practice", course=sample.COURSE)
    answers = [
        ("gini", "def gini(p): return 1 - sum(x * x for x in p)"),
        ("gini", "def gini(p): return 2 * p[0] * (1 - p[0])"),
    ]
    (passed, _), (_, advice) = checked("out", answers)
    assert passed and "holds for two classes only" in advice
    assert "Peeling off one row" in (tmp_path / "out" / "warm-up.ipynb").read_text("utf-8")
    again = treegrade("release", "warm-up", "--out", "out", course=sample.COURSE)
    assert again.exit_code == 1 and "holds a practice edition" in again.output


def test_a_class_on_mixed_forms_is_graded_by_one_command(tmp_path):
    treegrade("release", NAME, "--out", "out", "--forms", 4, "--roster", "roster.csv")
    dealt = rows(tmp_path / "out" / "dealt.csv")
    assert len({row["form"] for row in dealt.values()}) == 4
    assert dealt["4024"]["name"] == "'=1+1"
    bare = json.loads(solved(dealt["4021"]["form"])) | {"metadata": {}}
    bare["cells"] = [{**cell, "metadata": {}, "id": ""} for cell in bare["cells"][1:]]
    work = {
        "ada": json.dumps(bare).encode(),
        "alan": solved(dealt["4021"]["form"]),
        "grace": (tmp_path / "out" / dealt["4023"]["notebook"]).read_bytes(),
        "emmy": solved(dealt["4024"]["form"]).replace(b"Form F", b"Form F1"),
    }
    handout.write_files(
        {f"{name}.ipynb": content for name, content in work.items()}, tmp_path / "in"
    )
    treegrade("grade", NAME, "in", "--jobs", 1)
    grades = rows(tmp_path / "grading" / NAME / "grades.csv")
    scores = {name: (row["status"], row["score"]) for name, row in grades.items()}
    assert scores == {
        "ada": ("graded", "6"),
        "alan": ("graded", "6"),
        "grace": ("graded", "0"),
        "emmy": ("unreadable", ""),
    }
    assert [name for name, row in grades.items() if "was dealt" in row["notes"]] == ["alan"]


def test_forms_handed_out_before_a_typo_was_corrected_are_graded(tmp_path):
    (form,) = COURSE.forms(NAME, 1)
    (tmp_path / "ada.ipynb").write_bytes(solved(form))
    old, new = "The same as for", "The same as it does for"
    treegrade("grade", NAME, "ada.ipynb", course=edited(tmp_path / "undeclared", old, new))
    ada = rows(tmp_path / "grading" / NAME / "grades.csv")["ada"]
    assert ada["status"] == "unreadable" and "`was`" in ada["notes"]
    treegrade("grade", NAME, course=edited(tmp_path / "declared", old, new, {new: old}))
    ada = rows(tmp_path / "grading" / NAME / "grades.csv")["ada"]
    assert (ada["score"], ada["form"]) == ("6", form)


def test_a_form_that_was_never_released_is_flagged(tmp_path):
    treegrade("release", NAME, "--out", "out", "--forms", 2, "--pick", 3)
    released, other = COURSE.forms(NAME, 3, pick=3)[1:]
    handout.write_files(
        {"ada.ipynb": solved(released), "alan.ipynb": solved(other)}, tmp_path / "in"
    )
    treegrade("grade", NAME, "in", "--jobs", 1)
    grades = rows(tmp_path / "grading" / NAME / "grades.csv")
    assert (grades["ada"]["max_score"], grades["ada"]["notes"]) == ("3", "")
    assert "never released" in grades["alan"]["notes"]


@pytest.mark.parametrize(
    "roster",
    [ROSTER, "Identifier,Full name,Email address\nParticipant 55,Ada Lovelace,ada@example.edu\n"],
)
def test_the_deal_can_stand_in_for_the_roster(tmp_path, roster):
    (tmp_path / "roster.csv").write_text(roster)
    treegrade("release", NAME, "--out", "out", "--roster", "roster.csv")
    listed, dealt = read_roster("roster.csv"), read_roster(tmp_path / "out" / "dealt.csv")
    for before, after in zip(listed, dealt, strict=True):
        assert after.student == before.student and set(before.ids) <= set(after.ids)


def test_a_late_enrolment_changes_no_one_elses_form(tmp_path):
    treegrade("release", NAME, "--out", "one", "--forms", 3, "--roster", "roster.csv")
    (tmp_path / "roster.csv").write_text(ROSTER + "".join(f"N{n},{n},n{n},B\n" for n in range(5)))
    treegrade("release", NAME, "--out", "two", "--forms", 3, "--roster", "roster.csv")
    first, second = rows(tmp_path / "one" / "dealt.csv"), rows(tmp_path / "two" / "dealt.csv")
    assert len(second) == 9 and all(second[student] == first[student] for student in first)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (["--pick", 7], "has 6"),
        (["--forms", 0], "not in the range"),
        (["--solution", "--practice"], "Choose one"),
        (["--roster", "roster.csv", "--format", "otter"], "deals handouts"),
        (["--out", COURSE.root / "solutions" / "new"], "inside the course's source"),
        (["--out", "roster.csv/below"], "Could not write"),
    ],
)
def test_mistaken_options_write_nothing(tmp_path, options, says):
    result = treegrade("release", NAME, "--out", "out", *options)
    assert result.exit_code and says in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["roster.csv"]


@pytest.mark.parametrize("options", [["--forms", 2], ["--pick", 1], ["--format", "moodle-quiz"]])
def test_an_assignment_has_no_forms(options):
    result = treegrade("release", "warm-up", "--out", "out", *options, course=sample.COURSE)
    assert result.exit_code == 1 and "Only a quiz" in result.output
