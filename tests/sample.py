"""A small course for tests, so that they stay quick and do not move when the real one does.

`warm-up` has three autograded questions (gini, prices, residuals) and a written one (why_weight),
each worth 2 points. `other` has one question (leaves).
"""

from pathlib import Path

from autograder.course import handout
from autograder.course.catalogue import Course

COURSE = Course.open(Path(__file__).parent / "sample_course")
WARM_UP = COURSE.assignment("warm-up")


def solved(**answers):
    """The bytes of a right `warm-up` notebook, except for the answers given by question id."""
    return handout.notebook_bytes(WARM_UP, handout.model_answers(WARM_UP) | answers)


def blank():
    return handout.notebook_bytes(WARM_UP)
