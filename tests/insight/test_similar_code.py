import json
import random

import pytest

from autograder.batch.run import grade_class
from autograder.course.catalogue import Course
from autograder.demo.made_up import write_class
from autograder.demo.planted_copy import OWN_HELPER, disguised
from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.judge.results import Settings, Verdict
from autograder.reports.insight import similarity
from autograder.reports.insight.matching import Matcher
from autograder.reports.insight.report import add_similarity, write_report
from tests import made_up, sample
from tests.insight import independent
from tests.made_up import NAME

ONE_LINER = "def gini(shares):\n    return 1.0 - float(np.dot(np.array(shares), np.array(shares)))"


def hand_in(book, student, code, **details):
    submission = made_up.submission(student, sample.solved(gini=code), **details)
    book.attempts.record(book.attempts.add(NAME, submission), made_up.verdict(), "tests-1")


def pairs(book, name=NAME):
    similarity.compare_class(book, name)
    return [{who[0] for who in pair["who"]} for pair in similarity.findings(book, name)["pairs"]]


def no_marks(jobs, settings, workers):
    for job in jobs:
        questions = Course(settings.course).assignment(job.assignment).autograded
        results = tuple(made_up.result(question.id, 0) for question in questions)
        is_pdf = job.files[0][1].startswith(b"%PDF")
        yield job.key, Verdict("unreadable") if is_pdf else Verdict("graded", questions=results)


@pytest.mark.parametrize("name, seed", [("01-splits", 0), ("01-splits", 1), ("03-forests", 0)])
def test_the_planted_copy_is_the_only_pair_in_a_made_up_class(tmp_path, name, seed):
    course, out = Course.open(), tmp_path / "grading"
    paths = write_class(course, course.assignment(name), tmp_path / "in", 30, seed, accidents=True)
    grade_class(name, [tmp_path / "in"], out, Settings(course.root), no_marks)
    with Gradebook.open(out) as book:
        before = list(book.grades(name))
        assert add_similarity(out, name).startswith("Pairs with similar code: 1,")
        assert pairs(book, name) == [{path.stem for path in paths[-2:]}]
        assert list(book.grades(name)) == before
    assert "<mark>" in (out / name / "report.html").read_text(encoding="utf-8")


def test_one_liners_and_the_courses_own_code_are_no_evidence(book):
    example = max((cell.solution for cell in sample.WARM_UP.cells if cell.kind == "code"), key=len)
    for student in ("ada", "bo"):
        hand_in(book, student, ONE_LINER)
    for student in ("cy", "di"):
        hand_in(book, student, f"{sample.WARM_UP.reference_source}\n{example}\n# {student}")
    assert pairs(book) == []


def test_code_that_is_given_is_left_out_even_when_renamed():
    works = [(1, {1: OWN_HELPER}), (2, {1: disguised(OWN_HELPER)})]
    assert len(Matcher([]).matches(works)) == 1
    assert Matcher([OWN_HELPER]).matches(works) == []


@pytest.mark.parametrize("holders, listed", [(2, 1), (3, 3), (8, 0)])
def test_code_is_discounted_as_more_share_it(holders, listed):
    works = [(n, {1: OWN_HELPER} if n < holders else {}) for n in range(40)]
    assert len(Matcher([]).matches(works)) == listed


def test_a_copy_stands_out_among_students_who_each_wrote_the_usual_loop():
    rng = random.Random(0)
    works = {n: {1: independent.best_split(rng)} for n in range(30)}
    works[3][2] = OWN_HELPER
    works[9][7] = f"print(len(rows), 'rows')\n{disguised(OWN_HELPER)}\nunused = [0] * 3"
    given = Course.open().assignment("01-splits").reference_source
    assert [match.works for match in Matcher([given]).matches(works.items())] == [(3, 9)]


def test_neither_a_team_nor_a_resubmission_is_a_copy(book):
    for member in ("ada", "bo"):
        hand_in(book, member, disguised(OWN_HELPER), details=(("group", "7"),))
    hand_in(book, "cy", independent.best_split(random.Random(0)))
    hand_in(book, "cy", independent.best_split(random.Random(0)) + "\n# again")
    assert pairs(book) == []
    hand_in(book, "di", OWN_HELPER)
    assert "have changed since" in write_report(book, NAME).read_text(encoding="utf-8")
    assert pairs(book) == [{"ada", "di"}]
    assert "have changed since" not in write_report(book, NAME).read_text(encoding="utf-8")


def test_odd_cells_are_survived_and_long_ones_are_named(book):
    for student, code in {"a": "def (:\x00'''\r%%x\u2028é", "b": "x = 1\n" * 3000, "c": ""}.items():
        hand_in(book, student, code)
    content = json.dumps({"cells": [{"cell_type": "code", "source": "\ud800" * 99}, 3]}).encode()
    attempt = book.attempts.add(NAME, made_up.submission("d", content))
    book.attempts.record(attempt, made_up.verdict(), "tests-1")
    assert pairs(book) == []
    assert similarity.findings(book, NAME)["cut_short"] == ["b"]


def test_without_the_extra_the_report_names_it(book, monkeypatch):
    hand_in(book, "ada", ONE_LINER)
    assert "--similarity" in write_report(book, NAME).read_text(encoding="utf-8")
    monkeypatch.setattr(similarity, "find_spec", lambda _name: None)
    assert "<code>similarity</code> extra" in write_report(book, NAME).read_text(encoding="utf-8")
    with pytest.raises(UserError, match="extra"):
        similarity.compare_class(book, NAME)
