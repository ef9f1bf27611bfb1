import pytest

from tests import made_up


@pytest.fixture
def book(tmp_path):
    with made_up.gradebook(tmp_path / "grading") as book:
        yield book
