import re
from pathlib import Path

from click.testing import CliRunner

from autograder.authoring.quiz_checks import problems
from autograder.cli.main import main
from autograder.course.catalogue import Course

GUIDE = Path(__file__).parents[2] / "docs" / "authors.md"
EXAMPLES = re.findall(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)


def test_following_the_guide_adds_a_question_that_verifies(tmp_path):
    cells, tests, bank, _ = EXAMPLES
    CliRunner().invoke(main, ["copy", str(tmp_path)])
    folder = tmp_path / "solutions" / "01-splits"
    with open(folder / "notebook.py", "a", encoding="utf-8") as notebook:
        notebook.write(f"\n\n{cells}")
    (folder / "tests" / "error_rate.py").write_text(tests)
    (folder / "bank" / "error_rate.py").write_text(bank)
    command = ["verify", "01-splits", "--question", "error_rate", "--course", str(tmp_path)]
    assert "8 notebooks tried, 0 faults" in CliRunner().invoke(main, command).output


def test_the_guides_quiz_question_is_fair(tmp_path):
    folder = tmp_path / "solutions" / "quiz-guide"
    folder.mkdir(parents=True)
    (folder / "quiz.md").write_text("# A quiz\n")
    (folder / "classification.py").write_text(EXAMPLES[-1])
    course = Course.open(tmp_path)
    assert [one.id for one in course.assignment("quiz-guide").questions] == ["q_two_class_impurity"]
    assert problems(course, "quiz-guide") == []
