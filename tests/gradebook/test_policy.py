from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.gradebook import policy_file
from autograder.gradebook.book import Gradebook
from autograder.gradebook.policy_file import PolicyError, parse_policy
from autograder.judge.results import Verdict
from tests.made_up import NAME, hand_in, mark, set_policy, verdict

POLICY = """\
timezone = "America/New_York"
grace_minutes = 15
late_percent_per_day = 10
late_percent_max = 25
[assignments.warm-up]
due = 2027-02-01 23:59:00
closes = 2027-02-10
"""
at = datetime.fromisoformat


@pytest.mark.parametrize(
    ("time", "days", "penalty"),
    [
        ("2027-02-02T04:59:00Z", 0, 0),
        ("2027-02-02T05:14:00Z", 0, 0),
        ("2027-02-02T05:14:01Z", 1, 0.8),
        ("2027-02-02T00:30:00", 1, 0.8),  # no zone: the course's clock, where UTC would be on time
        ("2027-02-03T00:00:00", 2, 1.6),
        ("2027-02-10T23:59:59", 10, 2),
        ("2027-02-11T00:16:00", 10, 6),
    ],
)
def test_lateness(book, time, days, penalty):
    hand_in(book, "ada", submitted_at=at(time))
    set_policy(book, POLICY)
    grade = book.grade(NAME, "ada")
    assert (grade.days_late, grade.raw_score, grade.penalty) == (days, 6, penalty)
    assert grade.score == pytest.approx(6 - penalty)


def test_exceptions_for_single_students(book):
    for student in ("0042", "42", "excused", "stated", "test"):
        hand_in(book, student, submitted_at=at("2027-02-12T12:00"))
    set_policy(
        book,
        POLICY
        + """extensions = { "0042" = 2027-02-12 }
        excused = ["excused"]
        submitted = { stated = 2027-02-02 09:00:00 }
        ignore = ["test"]""",
    )
    scores = {grade.student: grade.score for grade in book.grades(NAME)}
    assert scores == {"0042": 6, "42": 0, "excused": None, "stated": 5.2}
    assert "The policy changed" in book.history(NAME, "42")[-1].why
    set_policy(book, "")
    assert [grade.score for grade in book.grades(NAME)] == [6] * 5


def test_a_bare_late_flag_costs_one_day_and_is_pointed_out(book):
    set_policy(book, POLICY + "extensions = { extended = 2027-02-05 }")
    for student, late in (("late", True), ("extended", True), ("prompt", False), ("plain", None)):
        hand_in(book, student, late=late)
    outcomes = {grade.student: (grade.penalty, bool(grade.flags)) for grade in book.grades(NAME)}
    assert outcomes == {
        "late": (0.8, True),
        "extended": (0, True),
        "prompt": (0, False),
        "plain": (0, True),
    }


@pytest.mark.parametrize(
    ("rule", "score"),
    [
        ("", 0.4),
        ('attempt = "first"', 4),
        ('attempt = "best"', 5),  # the 6 was two days late
        ("max_attempts = 2", 5),  # the unreadable file used none
        ("use_attempt = { ada = 4 }", 4.4),
    ],
)
def test_which_attempt_counts(book, rule, score):
    attempts = [
        ("2027-02-03T09:00", verdict(0, 0, 2)),
        ("2027-01-29T09:00", Verdict("unreadable", "It is a PDF.")),
        ("2027-01-30T09:00", verdict(0, 2, 2)),
        ("2027-01-31T09:00", verdict(1, 2, 2)),
        ("2027-02-03T08:00", verdict(2, 2, 2)),
    ]
    for time, outcome in attempts:
        hand_in(book, "ada", outcome, submitted_at=at(time))
    set_policy(book, POLICY + rule)
    assert book.grade(NAME, "ada").score == pytest.approx(score)


@pytest.mark.parametrize(
    ("rule", "put_back", "gini"),
    [
        ("", 0, 0),
        ('attempt = "first"', 0, 0),
        ("use_attempt = { ada = 2 }", 0, 1),
        ("max_attempts = 1", 0, 0),
        ("max_attempts = 2", 0, 0),
        ("max_attempts = 2", 1, 1),
        ("max_attempts = 2", 2, 1),
    ],
)
def test_a_file_put_back_is_the_latest_and_keeps_its_place(book, rule, put_back, gini):
    set_policy(book, POLICY + rule)
    ids = [hand_in(book, "ada", verdict(score)) for score in (0, 1, 2, put_back)]
    assert book.grade(NAME, "ada").scores["gini"] == gini
    assert [attempt.id for attempt in book.attempts.of(NAME, "ada")] == ids[:3]


def test_a_stated_time_is_that_of_the_file_put_back(book):
    set_policy(book, POLICY + "submitted = { ada = 2027-02-02 09:00:00 }")
    for score in (0, 2, 0):
        hand_in(book, "ada", verdict(score))
    assert (book.grade(NAME, "ada").raw_score, book.grade(NAME, "ada").days_late) == (4, 1)


def test_the_best_attempt_is_not_settled_while_another_could_beat_it(book):
    set_policy(book, 'attempt = "best"')
    hand_in(book, "ada", verdict(gini=1, written="A good answer."))
    hand_in(book, "ada", verdict(gini=2, written="A poor answer."))
    mark(book, "ada", items=())
    assert book.grade(NAME, "ada").status == "needs_marking"
    mark(book, "ada")
    assert (book.grade(NAME, "ada").status, book.grade(NAME, "ada").score) == ("graded", 7)


def test_work_after_the_close_does_not_displace_work_in_time(book):
    set_policy(book, POLICY)
    hand_in(book, "ada", verdict(gini=0), submitted_at=at("2027-02-01T09:00"))
    hand_in(book, "ada", submitted_at=at("2027-03-01T09:00"))
    assert book.grade(NAME, "ada").score == 4


def test_dropping_and_reweighting(book):
    hand_in(book, "ada", verdict(gini=1, prices=0))
    book.adjust(NAME, "ada", "prices", who="Grace", score=2, reason="It is right.")
    set_policy(
        book, '[assignments.warm-up]\ndrop = ["why_weight"]\npoints = {gini = 5, prices = 3}'
    )
    grade = book.grade(NAME, "ada")
    assert grade.scores == {"gini": 2.5, "prices": 3, "residuals": 2}
    assert (grade.status, grade.score, grade.max_score) == ("graded", 7.5, 10)
    assert book.marking.progress(NAME, "why_weight") == (0, 0)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("grace_minute = 5", "Did you mean `grace_minutes`"),
        ("late_percent_per_day = 110", "0 to 100"),
        ("late_percent_per_day = nan", "0 to 100"),
        ('timezone = "Eastern"', "must name a time zone"),
        ("[assignments.warm-up]\ndue = 2027-02-01", "needs a line such as timezone"),
        (POLICY.replace("2027-02-01 23:59:00", '"01/02/2027"'), "no quotes"),
        (POLICY.replace("2027-02-01 23:59:00", "2026-11-01 01:30:00"), "clocks change"),
        (POLICY.replace("2027-02-10", "2027-01-10"), "closes before"),
        (POLICY + 'drop = ["ginny"]', "Did you mean `gini`"),
        (POLICY + "extensions = { a.lovelace = 2027-02-05 }", "in quotes"),
        (POLICY + "excused = [0042]", "line 8"),
    ],
)
def test_a_faulty_policy_is_named_and_changes_nothing(book, text, says):
    hand_in(book, "ada", late=True)
    set_policy(book, POLICY)
    with pytest.raises(PolicyError, match=says):
        set_policy(book, text)
    with Gradebook.open(book.folder, strict=False) as lenient:
        assert says in lenient.policy_problem
        assert lenient.grade(NAME, "ada").penalty == 0.8


def test_a_lost_policy_does_not_lift_the_penalties(book):
    set_policy(book, POLICY)
    (book.folder / "policy.toml").unlink()
    with pytest.raises(PolicyError, match="has gone"):
        Gradebook.open(book.folder)


def test_every_line_of_the_template_works():
    lines = [line.removeprefix("# ") for line in policy_file.TEMPLATE.splitlines()[1:]]
    rules = parse_policy("\n".join(lines)).rules("01-splits")
    assert rules.due_for(["0107"]) == at("2027-02-04T23:59:59-05:00")


KEYS = st.sampled_from([*vars(policy_file.Rules()), "assignments"])
VALUES = st.recursive(
    st.sampled_from(["1", "-1", "inf", "true", '"UTC"', '""', '"../x"', "0001-01-01", "12:00:00"]),
    lambda inner: inner.map("[{}]".format) | inner.map("{{ a = {} }}".format),
    max_leaves=3,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(["", 'timezone = "UTC"\n[assignments.a]\n']), KEYS, VALUES)
def test_any_setting_is_either_usable_or_refused(start, key, value):
    with suppress(PolicyError):
        rules = parse_policy(f"{start}{key} = {value}").rules("a")
        assert 0 <= rules.late_percent(rules.days_late(["a"], at("2027-01-01"))) <= 100
