import pytest

from autograder.reports.insight.authored import remember_authored
from tests import made_up, sample


@pytest.fixture
def book(tmp_path):
    with made_up.gradebook(tmp_path / "grading") as book, book.db.without_waiting_for_disk():
        remember_authored(book, sample.WARM_UP)
        yield book
