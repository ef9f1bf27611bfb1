"""The batch's own logic, with a stand-in for the judge. `test_grade_command` has the real one."""

import resource
from contextlib import ExitStack

import pytest

from autograder.batch.run import grade_class
from autograder.errors import UserError
from autograder.judge.results import Settings, Verdict
from tests import sample
from tests.made_up import NAME, read_grades, verdict, write_class


class StandIn:
    def __init__(self, decide=lambda job: verdict()):
        self.decide, self.seen = decide, []

    def __call__(self, jobs, settings, workers):
        for job in jobs:
            self.seen.append(job.files[0][0])
            yield job.key, self.decide(job)


@pytest.fixture
def folder(tmp_path):
    return write_class(tmp_path / "class", {name: sample.solved() for name in ("ada", "bo", "cy")})


@pytest.fixture
def out(tmp_path):
    return tmp_path / "grading"


def grade(paths, out, judge=None, timeout=None, **options):
    settings = Settings(sample.COURSE.root, timeout)
    return grade_class(NAME, paths, out, settings, judge or StandIn(), **options)


def test_only_new_work_is_judged_and_the_moves_are_shown(folder, out):
    grade([folder], out)
    (folder / "bo.ipynb").write_bytes(sample.blank())
    (folder / "cy.ipynb").unlink()
    judge = StandIn(lambda job: verdict(gini=0))
    summary = grade([folder], out, judge)
    assert judge.seen == ["bo.ipynb"]
    assert "bo: 6 → 4 (gini 2 → 0)" in str(summary)
    assert [row["score"] for row in read_grades(out).values()] == ["6", "4", "6"]
    assert grade([], out).moved == {}


def test_moves_from_before_an_interruption_are_still_reported(folder, out):
    def stop_at_bo(job):
        if job.files[0][0] == "bo.ipynb":
            raise KeyboardInterrupt
        return verdict(gini=0)

    grade([folder], out)
    with pytest.raises(KeyboardInterrupt):
        grade([], out, StandIn(stop_at_bo), timeout=99)
    assert list(grade([], out, timeout=99).moved) == ["ada"]


def test_our_failure_is_tried_again(folder, out):
    summary = grade([folder], out, StandIn(lambda job: Verdict("grader_error", "Ours.")))
    assert summary.failures == 3 and "ada, bo, cy: Ours." in str(summary)
    assert {row["score"] for row in read_grades(out).values()} == {""}
    assert grade([folder], out).failures == 0
    assert {row["score"] for row in read_grades(out).values()} == {"6"}


def test_a_run_that_ran_out_of_room_ends_like_an_unbroken_one(folder, out, tmp_path):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)

    def fill_the_disk(job):
        if job.files[0][0] == "bo.ipynb":
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, usual[1]))
        return verdict()

    with pytest.raises(UserError, match="Nothing is lost"), ExitStack() as cleanup:
        cleanup.callback(resource.setrlimit, resource.RLIMIT_FSIZE, usual)
        grade([folder], out, StandIn(fill_the_disk))
    assert grade([folder], out).judged == 2
    grade([folder], tmp_path / "unbroken")
    assert read_grades(out) == read_grades(tmp_path / "unbroken")


@pytest.mark.parametrize("inside", ["grading", "results/spring", "."])
def test_our_own_output_is_not_a_student(folder, inside):
    for _ in range(2):
        grade([folder], folder / inside)
    assert list(read_grades(folder / inside)) == ["ada", "bo", "cy"]


def test_the_roster_is_remembered_and_slips_in_the_policy_are_pointed_out(folder, out, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("Username;Name\nada;Ada L\nbo;Bo B\n007;James B\n")
    grade([folder], out, roster=roster)
    (out / "policy.toml").write_text('[assignments.warm-up]\nexcused = ["07"]')
    text = str(grade([], out))
    assert "007 (James B): Nothing was handed in." in text
    assert "cy: This submission matches no one" in text
    assert "not here: 07." in text
    (out / "policy.toml").write_text('[assignments.warm-up]\nmatch = { "bo" = "07" }')
    assert "not here: 07." in str(grade([], out))
    (out / "policy.toml").write_text("[assignments.warmup]")
    with pytest.raises(UserError, match="Did you mean `warm-up`"):
        grade([], out)


def test_a_change_of_policy_reaches_the_files_of_other_assignments(folder, out):
    grade([folder], out)
    (out / "policy.toml").write_text('[assignments.warm-up]\ndrop = ["gini"]')
    unreadable = StandIn(lambda job: Verdict("unreadable", "It is for warm-up."))
    grade_class("other", [folder], out, Settings(sample.COURSE.root), unreadable)
    assert read_grades(out)["ada"]["max_score"] == "6"


def test_with_nothing_stored_and_no_path_nothing_is_made(out):
    with pytest.raises(UserError, match="no gradebook"):
        grade([], out)
    assert not out.exists()


def test_the_wrong_download_can_be_taken_back(folder, out, tmp_path):
    grade([folder], out)
    before = read_grades(out)
    wrong = write_class(tmp_path / "wrong", {"ada": sample.blank(), "stranger": sample.blank()})
    grade([wrong], out, StandIn(lambda job: verdict(0, 0, 0)))
    summary = grade([wrong], out, withdraw=True)
    assert read_grades(out) == before
    assert summary.moved["stranger"] == "0 → removed" and summary.moved["ada"].startswith("0 → 6")
    assert grade([wrong], out).judged == 0
    assert read_grades(out)["ada"]["score"] == "0"


def test_a_name_cannot_drive_the_terminal(tmp_path, out):
    folder = write_class(tmp_path / "class", {"\x1b[2Jada": b"%PDF-", "bo": sample.solved()})
    text = str(grade([folder], out, StandIn(lambda job: Verdict("unreadable", "A PDF."))))
    assert "[2Jada" in text and "\x1b" not in text
