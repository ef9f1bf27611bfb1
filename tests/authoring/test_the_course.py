import pytest

from autograder.authoring.verify import verify
from autograder.course.catalogue import Course

COURSE = Course.open()


@pytest.mark.parametrize("name", COURSE.names())
def test_it_verifies(name):
    assert verify(COURSE, name, (), workers=1).faults == []


def test_the_syllabus_names_every_question():
    syllabus = (COURSE.root / "solutions" / "README.md").read_text(encoding="utf-8")
    assignments = [COURSE.assignment(name) for name in COURSE.names() if not COURSE.is_quiz(name)]
    ids = {question.id for assignment in assignments for question in assignment.questions}
    assert {id for id in ids if f"`{id}`" not in syllabus} == set()
