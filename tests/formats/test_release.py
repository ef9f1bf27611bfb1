from pathlib import Path

from autograder.course.catalogue import Course
from autograder.formats.release import DEALT, Release
from autograder.submissions.roster import read_roster

QUIZZES = Course.open(Path(__file__).parents[1] / "quiz" / "sample_course")


def test_the_others_keep_their_forms_when_a_student_leaves(tmp_path):
    def deal(students):
        (roster := tmp_path / "class.csv").write_text("\n".join(["ID", *students]))
        Release(QUIZZES, "quiz-small", tmp_path / "out", tmp_path / "book", roster=roster).write()
        return {entry.student: entry.get("form") for entry in read_roster(tmp_path / "out" / DEALT)}

    forms = deal(["ada", "bo", "cy"])
    del forms[min(forms, key=forms.get)]
    assert deal(forms) == forms
