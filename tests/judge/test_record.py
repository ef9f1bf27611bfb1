import os
import shutil
from contextlib import closing

import pytest

from autograder.errors import SourceError, UserError
from autograder.judge.fingerprint import fingerprint
from autograder.judge.judge import Judge
from autograder.judge.pool import judge_all
from autograder.judge.results import Job, Settings
from autograder.sandbox import launcher
from tests.judge.edits import FULL, cells, scores, with_stray
from tests.sample import COURSE, solved

MEDIAN = "def residuals(y): return np.asarray(y) - np.median(y)"


def edited_course(folder, file, old, new):
    shutil.copytree(COURSE.root, folder)
    path = folder / "solutions" / "warm-up" / file
    path.write_text(path.read_text().replace(old, new))
    return Settings(folder)


def judge_again(settings, notebook, record):
    with closing(Judge(settings)) as judge:
        return judge.judge(Job("key", "warm-up", (("work.ipynb", notebook),), record))


def test_a_record_gives_the_same_verdict_without_running(grade):
    notebook = with_stray("1 / 0", gini="import os\ngini = lambda p: os._exit(0)", residuals=MEDIAN)
    first = grade(notebook)
    again = grade(notebook, record=first.record)
    assert (first.replayed, again.replayed) == (False, True)
    assert (again.questions, again.problems) == (first.questions, first.problems)


def test_a_record_does_not_answer_for_another_notebook(grade):
    verdict = grade(cells(residuals=MEDIAN), record=grade(cells()).record)
    assert (verdict.replayed, scores(verdict)["residuals"]) == (False, 0)


@pytest.mark.parametrize(
    ("old", "new", "replayed"),
    [
        ("reference.residuals(y),", "reference.residuals(y), tol=500,", True),
        ("96.0", "97.0", False),
    ],
    ids=["a wider tolerance", "new hidden data"],
)
def test_a_fixed_test_runs_the_notebook_only_if_it_must(grade, tmp_path, old, new, replayed):
    notebook = solved(residuals=MEDIAN)
    first = grade.judge.judge(Job("key", "warm-up", (("work.ipynb", notebook),)))
    settings = edited_course(tmp_path / "course", "tests/residuals.py", old, new)
    path = settings.course / "solutions/warm-up/tests/residuals.py"
    path.write_text(path.read_text().replace('"`residuals` went', 'message="`residuals` went'))
    again = judge_again(settings, notebook, first.record)
    assert again.replayed is replayed
    assert scores(again)["residuals"] == (2 if replayed else 0)
    assert fingerprint("warm-up", settings) != fingerprint("warm-up", Settings(COURSE.root))


def test_a_broken_test_is_our_failure_not_a_zero(tmp_path):
    settings = edited_course(tmp_path / "course", "tests/prices.py", "reference.top_price", "nope")
    verdict = judge_again(settings, solved(), b"")
    assert (verdict.status, verdict.questions) == ("grader_error", ())
    with pytest.raises(SourceError, match=r"prices\.py:22: the reference solution fails"):
        list(judge_all([Job("key", "warm-up", ())], settings, 1))


def test_any_number_of_workers_gives_the_same_verdicts():
    coin = "mean_price = 140 + np.random.default_rng().integers(2)\ntop_price = 170"
    jobs = [
        Job(str(n), "warm-up", (("a.ipynb", solved(prices="np.random.seed()\n" * n + coin)),))
        for n in range(8)
    ]
    one, three = (dict(judge_all(jobs, Settings(COURSE.root), workers)) for workers in (1, 3))
    assert one == three
    assert {scores(verdict)["prices"] for verdict in one.values()} == {1, 2}


def test_without_confinement_grading_is_refused_with_the_ways_forward(monkeypatch):
    monkeypatch.setattr(launcher, "why_unconfined", lambda user: "this kernel has no Landlock")
    with pytest.raises(UserError, match="no Landlock.*WSL2.*container.*--no-sandbox"):
        list(judge_all([Job("key", "warm-up", ())], Settings(COURSE.root), 1))


def test_fresh_processes_stand_in_for_forks_on_other_systems():
    with closing(Judge(Settings(COURSE.root, timeout=0.5, sandbox=False))) as judge:
        judge.launcher, judge.owner = launcher.Launcher(), os.getpid()
        notebook = solved(gini="def gini(p):\n    while True: pass")
        verdict = judge.judge(Job("key", "warm-up", (("work.ipynb", notebook),)))
    assert scores(verdict) == FULL | {"gini": 0}
