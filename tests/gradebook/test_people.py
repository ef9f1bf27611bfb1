from dataclasses import replace

import pytest

from autograder.gradebook import deals
from autograder.submissions.roster import read_roster
from tests import sample
from tests.made_up import NAME, hand_in, mark, set_policy, verdict

ROSTER = """\
Student ID,Name,Username,Group
007,Ada Lovelace,ada,Oak
008,Sam Lee,slee1,Oak
009,Sam Lee,slee2,Elm
"""


def set_roster(book, text=ROSTER):
    (book.folder / "roster.csv").write_text(text)
    book.people.set_roster(read_roster(book.folder / "roster.csv"), "Grace", NAME)


def by_roster_id(book):
    return {grade.roster_id or grade.student: grade for grade in book.grades(NAME)}


def test_the_missing_and_the_unmatched_are_listed_and_no_one_is_guessed(book):
    for student in ("ada", "Sam Lee", "stranger"):
        hand_in(book, student)
    set_roster(book)
    grades = by_roster_id(book)
    assert {key: grade.score for key, grade in grades.items()} == {
        **{"007": 6, "008": None, "009": None},
        **{"Sam Lee": 6, "stranger": 6},
    }
    assert (grades["007"].student, grades["007"].name) == ("ada", "Ada Lovelace")
    assert grades["008"].status == "missing" and "may be among" in grades["008"].flags[0]
    assert "could be" in grades["Sam Lee"].flags[0] and "no one" in grades["stranger"].flags[0]
    set_policy(book, '[assignments.warm-up]\nmatch = { "Sam Lee" = "009" }\nexcused = ["slee1"]')
    grades = by_roster_id(book)
    assert (grades["009"].score, grades["009"].flags) == (6, [])
    assert grades["008"].excused and len(grades) == 4


def test_a_missing_student_keeps_their_comment_when_their_work_comes(book):
    set_roster(book)
    book.adjust(NAME, "007", who="Grace", comment="Get well soon.")
    hand_in(book, "ada")
    grades = by_roster_id(book)
    assert (grades["007"].score, grades["007"].comment, len(grades)) == (6, "Get well soon.", 3)


def test_a_new_assignment_starts_with_the_last_roster(book):
    set_roster(book)
    book.register(sample.COURSE.assignment("other"))
    assert [grade.status for grade in book.grades("other")] == ["missing"] * 3


def test_a_team_is_marked_once_and_each_member_has_a_grade(book):
    hand_in(book, "4021", lms="canvas", name="oak")
    set_roster(book)
    mark(book, "007")
    book.adjust(NAME, "008", who="Grace", score=5, reason="Did less.")
    assert {g.student: g.score for g in book.grades(NAME)} == {"007": 8, "008": 5, "009": None}


@pytest.mark.parametrize(
    ("downloads", "days_late"),
    [
        ([(2, 3)], 2),
        ([(2, 1), (2, 3)], 0),  # another file was added beside the same notebook
        ([(1, 1), (2, 3)], 2),
        ([(1, 1), (2, 1), (2, 3)], 2),  # a stale worksheet, and then a fresh one
    ],
)
def test_the_time_comes_from_a_moodle_worksheet(book, downloads, days_late):
    set_policy(book, 'timezone = "UTC"\n[assignments.warm-up]\ndue = 2027-02-01')
    ada = {"lms": "moodle", "name": "Ada Lovelace", "details": (("moodle", "55"),)}
    for gini, day in downloads:
        hand_in(book, "55", verdict(gini), **ada)
        set_roster(
            book,
            "Identifier,Full name,Status,Last modified (submission)\n"
            f'Participant 55,Ada Lovelace,Submitted,"{day} February 2027, 9:00 AM"\n',
        )
    assert book.grade(NAME, "55").days_late == days_late


def test_an_upload_from_a_signed_in_student_takes_their_row(book):
    set_roster(book)
    hand_in(book, "008", lms="lti", name="Samantha")
    set_roster(book, ROSTER + "010,New Student,new,\n")
    assert [grade.score for grade in book.grades(NAME)] == [None, 6, None, None]


def test_answering_another_form_is_shown_to_the_instructor(book):
    book.register(replace(sample.WARM_UP, kind="quiz"))
    deals.record_release(book.folder, NAME, ["F1", "F2"], {"a": "F1", "b": "F1", "c": "F2"})
    for student, form in (("a", "F1"), ("b", "F2"), ("c", ""), ("d", "F9"), ("e", "F2")):
        hand_in(book, student, verdict(form=form))
    assert [grade.flags for grade in book.grades(NAME)] == [
        [],
        ["Answered form F2, but was dealt form F1."],
        ["Answered the default form, but was dealt form F2."],
        ["Answered form F9, which was never released."],
        ["Answered form F2, but was dealt none."],
    ]
    assert deals.dealt_forms(book.folder, NAME) == {"a": "F1", "b": "F1", "c": "F2"}


def test_a_shorter_form_has_its_own_maximum(book):
    whole = verdict(form="F1P2")
    hand_in(book, "ada", replace(whole, questions=whole.questions[1:], written={}))
    grade = book.grade(NAME, "ada")
    assert (grade.status, grade.score, grade.max_score) == ("graded", 4, 4)


@pytest.mark.parametrize(
    "rule", ['excused = ["007"]', 'ignore = ["007"]', 'extensions = { "007" = 2099-01-01 }']
)
def test_an_exception_that_fits_two_students_holds_both_grades_until_it_fits_one(book, rule):
    def standings():
        return {key: (g.status, g.score, g.excused) for key, g in by_roster_id(book).items()}

    for student in ("ada", "008", "009"):
        hand_in(book, student)
    set_roster(book)
    set_policy(book, f'timezone = "UTC"\n[assignments.warm-up]\n{rule}')
    settled = standings()
    set_roster(book, ROSTER.replace("slee1", "007"))
    held = ("grader_error", None, False)
    assert standings() == {"007": held, "008": held, "009": ("needs_marking", 6, False)}
    assert "more than one student" in by_roster_id(book)["008"].reason
    set_roster(book)
    assert standings() == settled
