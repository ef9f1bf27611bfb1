import json
from contextlib import closing

import pytest

from autograder.judge.judge import Judge
from autograder.judge.results import Job, Settings
from tests.sample import COURSE


def grader(**settings):
    with closing(Judge(Settings(COURSE.root, **settings))) as judge:

        def grade(cells, **job):
            content = json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}).encode()
            return judge.judge(Job("key", "warm-up", (("work.ipynb", content),), **job))

        grade.judge = judge
        yield grade


@pytest.fixture(scope="session")
def grade():
    yield from grader()


@pytest.fixture(scope="session")
def grade_impatiently():
    yield from grader(timeout=0.5)


@pytest.fixture(scope="session")
def grade_unconfined():
    yield from grader(sandbox=False, timeout=2)
