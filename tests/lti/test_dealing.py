"""Forms are dealt one launch at a time, which must flag as much as dealing to the class does."""

from autograder.course.catalogue import Course
from autograder.gradebook.book import Gradebook
from autograder.judge.results import Verdict
from autograder.submissions.roster import RosterEntry
from tests.lti.driving import QUIZ_COURSE
from tests.made_up import submission

QUIZ = "quiz-small"


def test_a_single_deal_updates_whoever_it_bears_on(tmp_path):
    def flags():
        return {grade.student: " ".join(grade.flags) for grade in book.grades(QUIZ)}

    with Gradebook.open(tmp_path, create=True) as book:
        book.register(Course.open(QUIZ_COURSE).assignment(QUIZ))
        names = ("ada", "ben", "cy", "di")
        book.people.set_roster([RosterEntry(name, name, (("id", name),)) for name in names], "")
        for student, form in (("ada", "F1"), ("ben", "F2")):
            attempt = book.attempts.add(QUIZ, submission(student, lms="lti"))
            book.attempts.record(attempt, Verdict("graded", form=form), "tests")
        book.people.deal(QUIZ, [], {"cy": "F3"}, "")
        assert "never released" in flags()["ben"]
        book.people.deal(QUIZ, [], {"ada": "F4"}, "")
        assert "was dealt form F4" in flags()["ada"]
        book.people.deal(QUIZ, [], {"di": "F2"}, "")
        assert "dealt none" in flags()["ben"]
