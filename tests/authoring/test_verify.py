import shutil

import pytest

from autograder.authoring.verify import surviving_mutants, verify
from autograder.course.catalogue import Course
from tests.sample import COURSE

ANSWER = "def gini(proportions):\n#     return 1 - np.sum(np.square(proportions))"


def test_the_sample_course_verifies():
    findings = verify(COURSE, "warm-up", (), workers=1)
    assert (findings.tried, findings.faults) == (26, [])


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("bank/gini.py", "p * (1 - p)", "p * p", "gini.py:1: “chance that two draws differ”"),
        ("bank/gini.py", 'says="two classes only"', 'says="other"', "should contain “other”"),
        ("tests/gini.py", "(1, 2, 3, 7)", "(2,)", "this wrong answer earns full marks"),
        ("tests/gini.py", "got, 0.32,", "got, reference.gini([0.8, 0.2]),", "uses the reference"),
        (
            "notebook.py",
            "# Write `gini(proportions)`.",
            f"# {ANSWER}",
            "holds the answer to `gini`",
        ),
        ("bank/gini.py", 'right="dot product"', 'wrong="x" says="y"', "needs 2 right answers"),
    ],
)
def test_it_finds_each_kind_of_fault(tmp_path, file, old, new, fault):
    course = Course.open(shutil.copytree(COURSE.root, tmp_path / "course"))
    path = course.folder("warm-up") / file
    path.write_text(path.read_text().replace(old, new))
    assert fault in "\n".join(verify(course, "warm-up", ("gini",), workers=1).faults)


def test_a_mutant_survives_where_the_data_cannot_tell_mean_from_median():
    (survivor,) = surviving_mutants(COURSE, "warm-up", (), workers=1).faults
    assert ".median()" in survivor
