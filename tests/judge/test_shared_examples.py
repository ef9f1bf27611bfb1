import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from autograder.authoring.verify import verify
from autograder.course import handout
from autograder.course.catalogue import Course
from autograder.judge.judge import Judge
from autograder.judge.pool import judge_all
from autograder.judge.results import Job, Settings
from autograder.judge.start_up import warm_judge
from tests.judge.edits import code, place
from tests.made_up import write_class
from tests.sample import COURSE, solved

QUESTION = '# %% [markdown] question="gini"'
# `os.getpid()` tells the notebook's process from the judge's.
SHARED = 'dear = flats[flats["price"] >= min(flats["price"])]\nmade_in = os.getpid()'
ANSWER = "mean_price, top_price = dear['price'].mean(), dear['price'].max()"
TELL = "raise ValueError(f'{len(dear)} rows, ' + ('run' if made_in == os.getpid() else 'shared'))"


def course_sharing(folder, source):
    course = Course.open(shutil.copytree(COURSE.root, folder / "course"))
    path = course.folder("warm-up") / "notebook.py"
    text = path.read_text().replace("import numpy", "import os\nimport numpy")
    path.write_text(text.replace(QUESTION, f'# %% tags=["shared"]\n{source}\n\n{QUESTION}'))
    return course


@pytest.fixture(scope="module", params=["as in a batch", "as in a server"])
def outcome(request, tmp_path_factory):
    course = course_sharing(tmp_path_factory.mktemp("shared"), SHARED)
    assignment = course.assignment("warm-up")
    (shared,) = (cell for cell in assignment.cells if cell.shared)

    def judged(before="", source=SHARED, after=""):
        notebook = handout.notebook(assignment, {"prices": ANSWER})
        at = place(notebook["cells"], shared.id)
        notebook["cells"][at : at + 1] = map(code, (before, source, after, TELL))
        verdict = judge.judge(Job("", "warm-up", (("work.ipynb", json.dumps(notebook).encode()),)))
        return verdict.problems[-1].message.removeprefix("ValueError: "), verdict.questions[1].score

    settings, batch = Settings(course.root), "batch" in request.param
    judge = warm_judge(settings, Job("", "warm-up", ())) if batch else Judge(settings)
    with closing(judge):
        yield judged


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({}, ("3 rows, shared", 2)),
        ({"before": "unrelated = 1"}, ("3 rows, shared", 2)),
        ({"source": SHARED.replace(">=", ">")}, ("2 rows, run", 1)),
        ({"before": "flats.loc[0, 'price'] = float('nan')\nmin = np.min"}, ("2 rows, run", 1)),
        ({"before": "flats.drop(index=0, inplace=True)"}, ("2 rows, run", 1)),
        ({"before": "min = max"}, ("1 rows, run", 1)),
        ({"before": "min = lambda prices: 0"}, ("3 rows, run", 2)),
    ],
)
def test_the_result_is_shared_only_while_the_cell_and_its_inputs_are_untouched(
    outcome, edit, expected
):
    assert outcome(**edit) == expected


def test_what_one_student_does_to_the_result_reaches_no_other(outcome):
    assert outcome(after="dear.drop(index=0, inplace=True)") == ("2 rows, shared", 1)
    assert outcome() == ("3 rows, shared", 2)


def test_a_copy_of_the_cell_gives_fresh_values(outcome):
    told, score = outcome(before=SHARED, source="dear.drop(index=0, inplace=True)", after=SHARED)
    assert (told.split(",")[0], score) == ("3 rows", 2)


def test_a_batch_runs_the_cell_once_for_all_its_workers(tmp_path):
    course = course_sharing(tmp_path, SHARED)
    notebook = handout.notebook(course.assignment("warm-up"), {"prices": ANSWER})
    notebook["cells"].append(code("raise ValueError(made_in)"))
    files = (("work.ipynb", json.dumps(notebook).encode()),)
    jobs = [Job(str(number), "warm-up", files) for number in range(4)]
    verdicts = dict(judge_all(jobs, Settings(course.root), workers=2)).values()
    (told,) = {verdict.problems[-1].message for verdict in verdicts}
    assert told.removeprefix("ValueError: ").isdigit()


@pytest.mark.parametrize(("how", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_stopping_a_batch_during_a_shared_cell_leaves_no_process(tmp_path, how, status):
    os.mkfifo(begun := tmp_path / "begun")
    course = course_sharing(tmp_path, f"open({str(begun)!r}, 'w').close()\nwhile True: pass")
    work = write_class(tmp_path / "class", {"ada": solved()})
    command = [
        sys.executable,
        "-m",
        "autograder",
        "grade",
        "warm-up",
        work,
        "--course",
        course.root,
    ]
    run = subprocess.Popen([*command, "--out", tmp_path / "out"], stderr=subprocess.PIPE)
    begun.read_bytes()
    run.send_signal(how)
    run.communicate(timeout=120)  # every process that it started holds this pipe
    assert run.returncode == status


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("flats['cheap'] = True", "alters a variable that it reads"),
        ("noise = np.random.default_rng().random()", "needs a seed"),
        ("def double(x):\n    return 2 * x", "cannot be shared"),
    ],
)
def test_verify_names_a_cell_that_is_not_fit_to_share(tmp_path, source, fault):
    (found,) = verify(course_sharing(tmp_path, source), "warm-up", (), workers=1).faults
    assert fault in found
