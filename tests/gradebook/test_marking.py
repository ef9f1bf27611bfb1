from dataclasses import replace

import pytest

from autograder.course.model import RubricItem
from autograder.errors import UserError
from autograder.gradebook.model import Conflict
from tests import sample
from tests.made_up import NAME, answer_of, hand_in, mark, verdict

QUESTION = (NAME, "why_weight")


def written_scores(book):
    return [grade.scores["why_weight"] for grade in book.grades(NAME)]


def with_rubric(*items):
    *others, written = sample.WARM_UP.questions
    written = replace(written, rubric=items, points=sum(item.points for item in items))
    return replace(sample.WARM_UP, questions=(*others, written))


def test_identical_answers_share_a_mark_even_if_they_come_later(book):
    for student, text in (("a", "It is pure."), ("b", " It  is\npure. "), ("c", ""), ("d", " ")):
        hand_in(book, student, verdict(written=text))
    assert [size for _, size in book.marking.answers(*QUESTION)] == [2, 2]
    mark(book, "a", items=[0])
    assert written_scores(book) == [1, 1, None, None]
    mark(book, "c", items=[])
    hand_in(book, "e", verdict(written="It is pure."))
    assert written_scores(book) == [1, 1, 0, 0, 1]
    assert {grade.status for grade in book.grades(NAME)} == {"graded"}


def test_changing_an_item_reaches_everyone_who_has_it(book):
    for student, items in (("a", [0]), ("b", [1]), ("c", [0, 1])):
        hand_in(book, student, verdict(written=student))
        mark(book, student, items)
    first = book.marking.rubric(*QUESTION)[0]
    book.marking.edit_item(*QUESTION, first, first.text, 1.5, "Grace")
    assert written_scores(book) == [1.5, 1, 2]
    assert book.history(NAME, "a")[-1].who == "Grace"
    with pytest.raises(Conflict):
        book.marking.edit_item(*QUESTION, first, first.text, 0.5, "Alan")
    with pytest.raises(UserError, match="Some marks use"):
        book.marking.remove_item(NAME, first.id)
    book.register(sample.WARM_UP)
    assert written_scores(book) == [1.5, 1, 2]


def test_the_course_rubric_is_followed_without_losing_a_mark(book):
    hand_in(book, "ada")
    mark(book, "ada", items=[0])
    kept = sample.WARM_UP.question("why_weight").rubric[0]
    book.register(with_rubric(replace(kept, points=3)))
    assert written_scores(book) == [3]
    book.register(with_rubric(RubricItem("Reworded.", 3)))
    assert written_scores(book) == [3]
    assert [line.text for line in book.marking.rubric(*QUESTION)] == [kept.text, "Reworded."]


def test_two_markers_get_different_answers_and_cannot_overwrite_each_other(book):
    for student in "ab":
        hand_in(book, student, verdict(written=student))
    assert book.marking.take_next(*QUESTION) != book.marking.take_next(*QUESTION)
    seen = answer_of(book, "a")
    mark(book, "a", who="Grace")
    with pytest.raises(Conflict, match="Grace"):
        book.marking.mark(seen.id, [], "", "Alan", seen.version)
    assert written_scores(book) == [2, None]


def test_a_mark_survives_a_regrade_and_is_flagged_when_the_answer_changes(book):
    attempt = hand_in(book, "ada", verdict(gini=0, written="First."))
    mark(book, "ada", comment="Good.")
    book.attempts.record(attempt, verdict(gini=1, written="First."), "tests-2")
    hand_in(book, "ada", verdict(gini=2, written="First."))
    assert (book.grade(NAME, "ada").score, book.grade(NAME, "ada").flags) == (8, [])
    hand_in(book, "ada", verdict(written="Second."))
    grade = book.grade(NAME, "ada")
    assert grade.status == "needs_marking" and "resubmitted" in grade.flags[0]
    assert book.marking.superseded(answer_of(book, "ada")).comment == "Good."
    assert book.marking.progress(*QUESTION) == (0, 1)


def test_a_corrected_item_keeps_its_marks_and_is_not_listed_twice(book):
    hand_in(book, "ada")
    mark(book, "ada", items=[0, 1])
    first, second = book.marking.rubric(*QUESTION)
    book.marking.edit_item(*QUESTION, second, "A marker's wording.", second.points, "Grace")
    corrected = [RubricItem(f"{line.text} Or so.", line.points) for line in (second, first)]
    book.register(with_rubric(*corrected))
    assert [(line.id, line.text) for line in book.marking.rubric(*QUESTION)] == [
        (first.id, f"{first.text} Or so."),
        (second.id, "A marker's wording."),
    ]
    assert written_scores(book) == [2]
