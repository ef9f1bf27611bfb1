import csv
import html
import json
import re
import shutil

import pytest
from nbgrader.api import Gradebook

from autograder.course.handout import handout_files, model_answers, notebook_bytes, write_files
from autograder.errors import UserError
from autograder.formats import nbgrader
from tests.benchmarks.graders import nbgrader_scores, nbgrader_submit, run
from tests.sample import COURSE, WARM_UP, solved

# From the hidden cases, the solution, the model answer and the rubric.
SECRETS = ("731.25", "dirichlet", "test_unseen", "np.square", "Peeling off", "pure by chance")
NOSY = solved(
    gini="""\
grader = None

def gini(proportions):
    if len(proportions) != 2:
        raise SystemExit(proportions)
    return 1 - sum(p * p for p in proportions)
""",
    prices="%precision %.0e\nmean_price, top_price = 140, 0",
    residuals="""\
import matplotlib.pyplot as plt

def residuals(y):
    print(y)
    display(y)
    plt.plot(y)
    assert len(y) == 2, f"{y}"
    return np.asarray(y) - np.mean(y)
""",
    why_weight="Small children mislead.",
)
ENDLESS = solved(
    # What nbgrader does at its time limit, without the wait.
    gini="import signal\n\ndef gini(proportions):\n    signal.raise_signal(signal.SIGINT)",
    residuals="def residuals(y):\n    return np.asarray(y) - np.median(y)",
    why_weight="_Type your answer here, replacing this text._",
)


def text_under(folder):
    """Every file's text, with a page's markup taken out so that highlighting hides nothing."""
    texts = [path.read_text(errors="replace") for path in folder.rglob("*") if path.is_file()]
    return html.unescape(re.sub(r"</?span[^>]*>", "", "\n".join(texts)))


@pytest.fixture(scope="module")
def graded(nbgrader_course, tmp_path_factory):
    root = shutil.copytree(nbgrader_course, tmp_path_factory.mktemp("graded") / "a course")
    nbgrader_submit(root, "warm-up", "nosy", NOSY)
    nbgrader_submit(root, "warm-up", "endless", ENDLESS)
    run("nbgrader", "autograde", "warm-up", cwd=root)
    run("nbgrader", "generate_feedback", "warm-up", cwd=root)
    run("nbgrader", "export", cwd=root)
    return root


def test_the_secrets_are_in_the_course(nbgrader_course):
    text = text_under(nbgrader_course / "source") + text_under(nbgrader_course / "hidden")
    assert [secret for secret in SECRETS if secret not in text] == []


def test_the_release_is_the_handout(nbgrader_course):
    folder = nbgrader_course / "release" / "warm-up"
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    assert files == handout_files(WARM_UP).keys()
    text = text_under(folder)
    assert [secret for secret in SECRETS if secret in text] == []
    cells = json.loads((folder / "warm-up.ipynb").read_text())["cells"]
    released = {cell["id"]: "".join(cell["source"]).strip() for cell in cells}
    for cell in WARM_UP.cells:
        if cell.role in ("answer", "check", "setup"):
            assert released[cell.id] == cell.handout


def test_an_accident_costs_only_its_question(graded):
    assert nbgrader_scores(graded, "warm-up") == {
        "nosy": {"gini": 0, "prices": 1, "residuals": 0, "why_weight": None},
        "endless": {"gini": 0, "prices": 2, "residuals": 0, "why_weight": 0},
    }


def test_the_export_has_the_totals(graded):
    with open(graded / "grades.csv") as file:
        rows = {row["student_id"]: (row["score"], row["max_score"]) for row in csv.DictReader(file)}
    assert rows == {"nosy": ("1.0", "8.0"), "endless": ("2.0", "8.0")}


def test_feedback_has_the_advice_and_no_secret(graded):
    text = text_under(graded / "feedback")
    assert "Subtract the mean, not the median." in text
    assert "stopped at the time limit" in text
    assert "`top_price` is not the largest price." in text
    assert [secret for secret in SECRETS if secret in text] == []
    assert "image/png" not in text_under(graded / "autograded")


def test_validate_fails_a_blank_answer(nbgrader_course, tmp_path):
    folder = shutil.copytree(nbgrader_course / "release" / "warm-up", tmp_path / "home")
    report = run("nbgrader", "validate", "warm-up.ipynb", cwd=folder)
    assert "VALIDATION FAILED ON 4 CELL" in report and "Fill it in" in report


def test_a_second_assignment_joins_the_course(nbgrader_course, tmp_path):
    root = shutil.copytree(nbgrader_course, tmp_path / "course")
    edited = (root / "nbgrader_config.py").read_text() + "c.Exchange.root = 'exchange'\n"
    (root / "nbgrader_config.py").write_text(edited)
    nbgrader.write(COURSE, COURSE.assignment("other"), root)
    assert (root / "nbgrader_config.py").read_text() == edited
    assert sorted(path.name for path in root.glob("source/*")) == ["other", "warm-up"]


def test_another_form_or_the_ordinary_handout_is_refused(tmp_path):
    quizzes = COURSE.open(COURSE.root.parent / "quiz" / "sample_course")
    ours, other = (quizzes.assignment("quiz-small", c) for c in quizzes.forms("quiz-small", 2))
    for form in (ours, other):
        root = nbgrader.write(quizzes, form, tmp_path / form.form)
        run("nbgrader", "generate_assignment", "quiz-small", cwd=root)
        nbgrader_submit(root, "quiz-small", form.form, notebook_bytes(form, model_answers(form)))
    root = tmp_path / ours.form
    shutil.move(tmp_path / other.form / "submitted" / other.form, root / "submitted")
    handout = notebook_bytes(ours, model_answers(ours))
    write_files({"submitted/handout/quiz-small/quiz-small.ipynb": handout}, root)
    with pytest.raises(RuntimeError) as failure:
        run("nbgrader", "autograde", "quiz-small", "--log-level=ERROR", cwd=root)
    assert "for student 'handout'" in str(failure.value)
    assert f"for student '{other.form}'" in str(failure.value)
    assert [path.parent.name for path in root.glob("autograded/*/*")] == [ours.form]
    with Gradebook(f"sqlite:///{root / 'gradebook.db'}", "trees") as gradebook:
        assert gradebook.find_submission("quiz-small", ours.form).score == len(ours.questions)


def test_a_course_with_its_own_settings_is_left_alone(tmp_path):
    (tmp_path / "nbgrader_config.py").write_text("c = get_config()\n")
    with pytest.raises(UserError, match="settings of its own"):
        nbgrader.write(COURSE, WARM_UP, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["nbgrader_config.py"]
