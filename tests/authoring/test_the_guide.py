import re
from pathlib import Path

from click.testing import CliRunner

from autograder.cli.main import main

GUIDE = Path(__file__).parents[2] / "docs" / "authoring.md"


def test_following_the_guide_adds_a_question_that_verifies(tmp_path):
    cells, tests, bank = re.findall(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    CliRunner().invoke(main, ["copy", str(tmp_path)])
    folder = tmp_path / "solutions" / "01-splits"
    with open(folder / "notebook.py", "a", encoding="utf-8") as notebook:
        notebook.write(f"\n\n{cells}")
    (folder / "tests" / "error_rate.py").write_text(tests)
    (folder / "bank" / "error_rate.py").write_text(bank)
    command = ["verify", "01-splits", "--question", "error_rate", "--course", str(tmp_path)]
    assert "8 notebooks tried, 0 faults" in CliRunner().invoke(main, command).output
