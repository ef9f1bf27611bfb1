import pytest

from autograder.authoring.verify import verify
from autograder.course.catalogue import Course

COURSE = Course.open()


@pytest.mark.parametrize("name", COURSE.names())
def test_it_verifies(name):
    assert verify(COURSE, name, (), workers=1).faults == []
