import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Conflict
from autograder.gradebook.page_names import page_key, page_name
from autograder.judge.results import CellProblem, Verdict
from autograder.submissions.model import Submission
from tests import made_up, sample
from tests.made_up import NAME, hand_in, submission, verdict


@pytest.mark.parametrize(
    ("statement", "says"),
    [("PRAGMA user_version = 99", "newer Treegrade"), ("PRAGMA application_id = 1", "another")],
)
def test_a_file_that_is_not_ours_to_read_is_refused(book, statement, says):
    with closing(sqlite3.connect(book.folder / "gradebook.db")) as other:
        other.execute(statement)
    with pytest.raises(UserError, match=says):
        Gradebook.open(book.folder)


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / "gradebook.db").write_bytes(b"student,score\n" * 100)
    with pytest.raises(UserError, match="damaged"):
        Gradebook.open(tmp_path, create=True)
    assert (tmp_path / "gradebook.db").read_bytes() == b"student,score\n" * 100


def test_many_writers_can_start_one_gradebook_at_once(tmp_path):
    def work(number):
        with made_up.gradebook(tmp_path / "new") as book:
            hand_in(book, f"student-{number}")

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(work, range(6)))
    with Gradebook.open(tmp_path / "new") as book:
        assert [grade.score for grade in book.grades(NAME)] == [6] * 6
        assert len(book.marking.rubric(NAME, "why_weight")) == 2


def test_an_attempt_comes_back_as_it_went_in(book):
    time = datetime(2027, 2, 1, 12, tzinfo=UTC)
    given = submission("007", name="Ada", lms="canvas", submitted_at=time, details=(("sis", "1"),))
    attempt = book.attempts.add(NAME, given)
    assert book.attempts.add(NAME, given) == attempt
    waiting = book.grade(NAME, "007")
    assert (waiting.pending, waiting.score) == (True, None)
    outcome = verdict(gini=0, problems=(CellProblem(3, "exit()", "It stopped."),), notes=("Note.",))
    book.attempts.record(attempt, replace(outcome, record=b"\x00record"), "tests-1")
    assert book.attempts.verdict(attempt) == outcome
    job = book.attempts.job(attempt)
    assert (job.files, job.record) == ((("work.ipynb", sample.solved()),), b"\x00record")
    grade = book.grade(NAME, "007")
    assert (grade.status, grade.score, grade.max_score) == ("needs_marking", 4, 8)
    assert grade.scores == {"gini": 0, "prices": 2, "residuals": 2, "why_weight": None}
    assert (grade.name, grade.lms, grade.details) == ("Ada", "canvas", {"sis": "1"})


def test_only_what_changed_is_pending(book):
    judged = hand_in(book, "ada")
    failed = hand_in(book, "bo", Verdict("grader_error", "Ours."))
    new = book.attempts.add(NAME, submission("cy"))
    book.attempts.add(NAME, Submission("di", (), problem="It is a PDF."))
    assert book.attempts.pending(NAME) == [new]
    assert book.attempts.pending(NAME, "tests-1") == [failed, new]
    assert book.attempts.pending(NAME, "tests-2") == [judged, failed, new]
    assert [grade.score for grade in book.grades(NAME)] == [6, None, None, None]


def test_a_failed_regrade_keeps_the_result_and_says_so(book):
    attempt = hand_in(book, "ada")
    book.attempts.record(attempt, Verdict("grader_error", "A test is broken."), "tests-2")
    grade = book.grade(NAME, "ada")
    assert grade.score == 6 and "A test is broken." in grade.flags[0]
    assert book.attempts.pending(NAME, "tests-2") == [attempt]
    book.attempts.record(attempt, verdict(), "tests-2")
    assert book.grade(NAME, "ada").flags == []


def test_a_record_made_without_the_sandbox_is_not_trusted_with_it(book):
    attempt = hand_in(book, "ada", verdict(sandboxed=False, record=b"record"))
    assert book.attempts.job(attempt).record == b""
    assert book.attempts.job(attempt, sandbox=False).record == b"record"


@pytest.mark.parametrize(("lms", "score"), [("", 4), ("moodle", 6)])
def test_a_restored_file_counts_again_but_an_old_download_does_not(book, lms, score):
    for gini in (0, 2, 0):
        hand_in(book, "ada", verdict(gini), lms=lms)
    assert (book.grade(NAME, "ada").score, book.grade(NAME, "ada").attempts) == (score, 2)


def test_the_same_work_without_its_time_keeps_the_time(book):
    hand_in(book, "ada", lms="canvas", submitted_at=datetime(2027, 2, 1, tzinfo=UTC))
    hand_in(book, "ada", lms="canvas")
    assert book.grade(NAME, "ada").submitted_at == "2027-02-01T00:00:00+00:00"


def upload(book, gini, day=None):
    """One Canvas upload: pulled with its time, or downloaded with only a flag."""
    time = day and datetime(2027, 2, day, tzinfo=UTC)
    details = (("attachment", f"90{gini}"),)
    hand_in(book, "ada", verdict(gini), lms="canvas", late=True, submitted_at=time, details=details)


@pytest.mark.parametrize("rule", ['attempt = "first"', 'attempt = "best"', "max_attempts = 1"])
def test_a_pull_after_a_download_gives_the_upload_its_time_and_place(book, rule):
    rules = f'timezone = "UTC"\nlate_percent_per_day = 10\n{rule}\n'
    made_up.set_policy(book, rules + "[assignments.warm-up]\ndue = 2027-02-01")
    upload(book, gini=2)
    upload(book, gini=1, day=1)
    upload(book, gini=2, day=5)
    assert (book.grade(NAME, "ada").score, book.grade(NAME, "ada").attempts) == (5, 2)


def test_an_old_download_after_a_pull_does_not_displace_the_last_attempt(book):
    upload(book, gini=0, day=1)
    upload(book, gini=2, day=2)
    upload(book, gini=0)
    assert (book.grade(NAME, "ada").score, book.grade(NAME, "ada").attempts) == (6, 2)


@pytest.mark.parametrize(("second_upload", "days_late"), [("902", 0), ("901", 1)])
def test_the_same_file_uploaded_again_late_was_still_in_on_time(book, second_upload, days_late):
    for attachment, late in (("901", False), (second_upload, True), (second_upload, True)):
        hand_in(book, "ada", lms="canvas", late=late, details=(("attachment", attachment),))
    grade = book.grade(NAME, "ada")
    assert (grade.days_late, grade.details["attachment"]) == (days_late, second_upload)


def test_the_revision_grows_only_when_the_grade_changes(book):
    attempt = hand_in(book, "ada")
    hand_in(book, "bo")
    ada, bo = (grade.revision for grade in book.grades(NAME))
    book.attempts.record(attempt, verdict(), "tests-2")
    assert [grade.revision for grade in book.grades(NAME)] == [ada, bo]
    book.attempts.record(attempt, verdict(gini=0), "tests-3")
    assert book.grade(NAME, "ada").revision > book.grade(NAME, "bo").revision == bo


def test_an_override_needs_a_reason_and_is_kept_with_who_and_why(book):
    attempt = hand_in(book, "ada", verdict(gini=0))
    with pytest.raises(UserError, match="reason"):
        book.adjust(NAME, "ada", "gini", who="Grace", score=1.5)
    book.adjust(NAME, "ada", "gini", who="Grace", score=1.5, reason="A slip.", comment="Close!")
    with pytest.raises(Conflict):
        book.adjust(NAME, "ada", "gini", who="Alan", score=0, reason="No.")
    book.attempts.record(attempt, verdict(gini=0, prices=0), "tests-2")
    assert book.grade(NAME, "ada").score == 3.5
    assert book.adjustments(NAME, "ada")["gini"].comment == "Close!"
    history = book.history(NAME, "ada")
    assert [change.after.score for change in history] == [4, 5.5, 3.5]
    assert history[1].who == "Grace" and "A slip." in history[1].why
    book.adjust(NAME, "ada", "gini", who="Grace", reason="Mistaken.", version=1)
    assert book.grade(NAME, "ada").score == 2


def test_an_override_outlives_a_resubmission_and_is_flagged(book):
    hand_in(book, "ada", verdict(gini=0))
    book.adjust(NAME, "ada", "gini", who="Grace", score=1, reason="A slip.")
    hand_in(book, "ada")
    grade = book.grade(NAME, "ada")
    assert grade.scores["gini"] == 1 and "before this attempt" in grade.flags[0]


def test_a_total_can_be_given_for_work_that_could_not_be_read(book):
    book.attempts.add(NAME, Submission("ada", (), problem="It is a PDF."))
    with pytest.raises(UserError, match="more than 8"):
        book.adjust(NAME, "ada", who="Grace", score=70, reason="Marked on paper.")
    book.adjust(NAME, "ada", who="Grace", score=70, reason="Marked on paper.", extra_credit=True)
    grade = book.grade(NAME, "ada")
    assert (grade.status, grade.score) == ("graded", 70)
    assert "above the maximum" in grade.flags[0]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sets(st.text("aAéÉe\u0301ßsSİiı./\\~ :\0_", max_size=4) | st.text(max_size=300)))
def test_page_names_are_safe_and_distinct_on_any_file_system(students):
    taken = set()
    for student in students:
        name = page_name(student, taken.__contains__)
        assert page_key(name) not in taken
        taken.add(page_key(name))
        assert len(name.encode()) < 200 and name[0] not in ". -"
        assert not set(name) & set('/\\:*?"<>|\0\n')


def test_ordinary_names_keep_their_spelling():
    names = ["José Núñez", "李明", "o'neil", "0042", "CON"]
    pages = [page_name(name, lambda key: False) for name in names]
    assert pages[:4] == [f"{name}.html" for name in names[:4]]
    assert pages[4].startswith("_CON~")
