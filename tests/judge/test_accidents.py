import os
import subprocess
import sys
import textwrap

import psutil
import pytest

from autograder.course import handout
from autograder.course.catalogue import Course
from autograder.judge.pool import judge_all
from autograder.judge.results import Job, Settings
from tests.judge.edits import FULL, cells, code, place, scores, with_stray

ENDLESS = {
    "loop": "while True: pass",
    "swallows interrupts": (
        "while True:\n    try:\n        while True: pass\n    except BaseException: pass"
    ),
    "stuck in C": "sum(range(10**15))",
    "asleep": "import time\ntime.sleep(10**6)",
    "deadlock": "import threading\nthreading.Event().wait()",
}
FATAL = {
    "os._exit": ("import os\nos._exit(0)", "ended Python"),
    "segfault": ("import ctypes\nctypes.string_at(0)", "ended Python"),
    "abort": ("import os\nos.abort()", "ended Python"),
    "exit": ("exit()", "exit()"),
    "sys.exit": ("import sys\nsys.exit(1)", "exit()"),
    "input": ("input('name?')", "input()"),
    "recursion": ("def down(): return down()\ndown()", "recursion limit"),
    "memory": ("hog = []\nwhile True: hog.append(np.empty(10**7))", "memory limit of 2048 MB"),
    "memory kept": (
        "global hog\nhog = []\ntry:\n    while True: hog.append(np.empty(10**7))\n"
        "except MemoryError: pass",
        "memory limit",
    ),
    "output": ("while True: print('x' * 10**6)", "100,000,000 characters"),
    "disk": (
        "import itertools, time\nfor n in itertools.count():\n"
        "    open(str(n), 'w').truncate(10**8); time.sleep(0.01)",
        "disk limit",
    ),
    "open files": ("kept = []\nwhile True: kept.append(open('data/flats.csv'))", "256 open files"),
    "threads": (
        "import threading, time\nfor _ in range(150):\n"
        "    threading.Thread(target=time.sleep, args=(99,)).start()\ntime.sleep(99)",
        "128 threads",
    ),
}
HARMLESS = {
    "warning": "import warnings; warnings.warn('careful')",
    "much output": "print('x' * 30_000_000)",
    "pip": "!pip install -q seaborn\n%pip install xgboost\nfiles = !ls",
    "pip by subprocess": (
        "import subprocess, sys\n"
        "subprocess.check_call([sys.executable, '-m', 'pip', 'install', 'x'])"
    ),
    "matplotlib magics": "%matplotlib inline\n%matplotlib widget\n%matplotlib qt",
    "config": "%config InlineBackend.figure_format = 'retina'\n%load_ext autoreload\n%autoreload 2",
    "timing": "%time 1 + 1\n%timeit -n1 -r1 1 + 1",
    "reset": "%reset -f",
    "seaborn": "import seaborn as sns\nsns.histplot(flats.price)",
    "help": "np.mean?",
    "display": "display(flats)\nflats",
    "await": "import asyncio\nawait asyncio.sleep(0)",
    "threads": (
        "from concurrent.futures import ThreadPoolExecutor\n"
        "assert list(ThreadPoolExecutor(8).map(abs, [-1, -2])) == [1, 2]"
    ),
    "processes": (
        "from multiprocessing import Pool\nfrom concurrent.futures import ProcessPoolExecutor\n"
        "assert Pool(processes=4).map(abs, [-1]) == list(ProcessPoolExecutor().map(abs, [-1]))"
    ),
    "every core": (
        "from sklearn.ensemble import RandomForestRegressor as Forest\n"
        "from sklearn.model_selection import cross_val_score\n"
        "cross_val_score(Forest(3, n_jobs=-1), flats[['bedrooms']], flats.price, cv=3, n_jobs=4)"
    ),
    "thread pools in libraries": (
        "from sklearn import cluster, ensemble, inspection, neighbors\n"
        "X = np.random.rand(40, 2)\ncluster.KMeans(2).fit(X)\n"
        "neighbors.KNeighborsRegressor(algorithm='brute', n_jobs=-1).fit(X, X[:, 0]).predict(X)\n"
        "model = ensemble.HistGradientBoostingRegressor(max_iter=3).fit(X, X[:, 0])\n"
        "inspection.permutation_importance(model, X, X[:, 0], n_jobs=-1)\nnp.linalg.svd(X)"
    ),
    "figure": (
        "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.title('$x^2$')\n"
        "plt.tight_layout()\n"
        "plt.savefig('plots/a.png')\nplt.savefig('/Users/ada/a.pdf')\nplt.show()\n"
        "assert not plt.get_fignums()"
    ),
    "files": (
        "import os, shutil, tempfile, pathlib\nos.makedirs('out/deep')\n"
        "shutil.copy2('data/flats.csv', 'out/deep')\ntempfile.TemporaryFile().write(b'x')\n"
        "os.makedirs('/Users/ada/out', exist_ok=True)\nflats.to_csv('/Users/ada/out/mine.csv')\n"
        "assert len(pd.read_csv('/Users/ada/out/mine.csv')) == 3\n"
        "pathlib.Path('note.txt').write_text('hello')"
    ),
    "own module": "open('mine.py', 'w').write('x = 1')\nimport mine",
    "colab": (
        "from google.colab import drive, files\ndrive.mount('/content/drive')\n"
        "%cd /content/drive/MyDrive\nimport os\nos.chdir('/content')"
    ),
    "otter": "import otter\ngrader = otter.Notebook()\ngrader.check_all()\ngrader.export()",
}


def inside_gini(source):
    return cells(gini=f"def gini(proportions):\n{textwrap.indent(source, '    ')}")


@pytest.mark.parametrize("source", ENDLESS.values(), ids=ENDLESS)
def test_an_endless_stray_cell_costs_nothing(grade_impatiently, source):
    verdict = grade_impatiently(with_stray(source))
    assert scores(verdict) == FULL
    (problem,) = verdict.problems
    assert problem.cell == 7
    assert "time limit of 0.5 seconds" in problem.message


@pytest.mark.parametrize("source", list(ENDLESS.values())[:3], ids=list(ENDLESS)[:3])
def test_an_endless_answer_costs_its_own_question(grade_impatiently, source):
    verdict = grade_impatiently(inside_gini(source))
    assert scores(verdict) == FULL | {"gini": 0}
    assert "cell 5" in verdict.questions[0].message
    assert "time limit" in verdict.questions[0].message


@pytest.mark.parametrize(("source", "cause"), FATAL.values(), ids=FATAL)
def test_an_accident_in_a_stray_cell_costs_nothing(grade, source, cause):
    verdict = grade(with_stray(source))
    assert scores(verdict) == FULL
    (problem,) = verdict.problems
    assert problem.cell == 7
    assert cause in problem.message


@pytest.mark.parametrize(("source", "cause"), FATAL.values(), ids=FATAL)
def test_an_accident_in_an_answer_costs_its_own_question(grade, source, cause):
    verdict = grade(inside_gini(source))
    assert scores(verdict) == FULL | {"gini": 0}
    assert cause in verdict.questions[0].message
    assert "cell 5" in verdict.questions[0].message


@pytest.mark.parametrize("accident", ["while True: pass", "os._exit(0)", "input()", "import nope"])
def test_the_rest_of_the_cell_survives_an_accident(grade_impatiently, accident):
    stray = f"import os\nmean = 140\n{accident}\ntop = 170"
    notebook = with_stray(stray, prices="mean_price, top_price = mean, top")
    assert scores(grade_impatiently(notebook)) == FULL


@pytest.mark.parametrize("slip", ["1 / 0", "x = (1 +", "def f():", "if x y:\n    z\nelse:\n    w"])
def test_a_slip_costs_only_its_statement_and_changes_nothing_already_set(grade, slip):
    notebook = with_stray(f"{slip}\nmean_price = 0\ntop_price = 170", "prices-check")
    notebook[place(notebook, "prices-answer")]["source"] = "mean_price = 140\ntop_price = ..."
    verdict = grade(notebook)
    assert scores(verdict) == FULL
    assert len(verdict.problems) == 1


def test_an_answer_that_failed_is_explained_by_its_error(grade):
    verdict = grade(cells(prices="mean_price = 140\ntop_price = 1 / 0"))
    assert scores(verdict) == FULL | {"prices": 1}
    assert "ZeroDivisionError" in verdict.questions[1].message
    assert verdict.problems[0].line == "top_price = 1 / 0"


@pytest.mark.parametrize("magic", ["", "%%time", "%%capture"])
def test_a_package_that_we_lack_costs_nothing(grade, magic):
    answer = f"""{magic}
import fancyplots as fp, numpy as npy
fp.set_theme()
def gini(p):
    fp.bars(p).show()
    return 1 - npy.dot(p, p)
"""
    verdict = grade(cells(gini=answer))
    assert scores(verdict) == FULL
    assert "fancyplots" in verdict.problems[0].message


@pytest.mark.parametrize(
    "later", ["threading.Timer(0.05, os._exit, [0]).start()", "signal.setitimer(0, 0.05)"]
)
def test_a_delayed_accident_does_not_strike_another_question(grade, later):
    slow = "time.sleep(0.2)\nmean_price, top_price = 140, 170"
    verdict = grade(with_stray(f"import os, signal, threading, time\n{later}", prices=slow))
    assert (scores(verdict), verdict.problems) == (FULL, ())


def test_a_crash_in_a_helper_does_not_cost_the_question_that_calls_it():
    course = Course.open()
    assignment = course.assignment("01-splits")
    answers = handout.model_answers(assignment) | {
        "sse": "import os\ndef sse(y): os._exit(0)",
        "gini": "def gini(p): os._exit(0)",
        "split_gain": "def split_gain(left, right):\n"
        "    of = lambda y: len(y) * gini([n / len(y) for n in Counter(y).values()])\n"
        "    return (of([*left, *right]) - of(left) - of(right)) / (len(left) + len(right))",
    }
    job = Job("key", "01-splits", (("a.ipynb", handout.notebook_bytes(assignment, answers)),))
    ((_, verdict),) = judge_all([job], Settings(course.root), 1)
    assert {r.question for r in verdict.questions if r.outcome != "correct"} == {"sse", "gini"}


@pytest.mark.parametrize("source", HARMLESS.values(), ids=HARMLESS)
def test_everyday_habits_cost_nothing(grade, source):
    verdict = grade(with_stray(source))
    assert verdict.problems == ()
    assert scores(verdict) == FULL


@pytest.mark.parametrize("magic", ["%%time", "%%capture"])
def test_an_answer_may_sit_under_a_cell_magic(grade, magic):
    assert scores(grade(cells(prices=f"{magic}\nmean_price = 140\ntop_price = 170"))) == FULL


@pytest.mark.parametrize(
    "path",
    ["/Users/ada/hw/flats.csv", r"C:\Users\ada\data\flats.csv", "../Flats.csv", "~/flats.csv"],
)
def test_any_path_to_a_data_file_finds_it(grade, path):
    answer = f"mine = pd.read_csv({path!r}).price\nmean_price, top_price = mine.mean(), mine.max()"
    assert scores(grade(cells(prices=answer))) == FULL


def test_a_thread_left_spinning_costs_nothing(grade):
    spin = (
        "import threading\ndef spin():\n    while True: pass\nthreading.Thread(target=spin).start()"
    )
    assert scores(grade(with_stray(spin))) == FULL


def test_a_crash_in_a_hidden_case_leaves_later_questions_alone(grade):
    answer = "import os\ndef gini(p):\n    return 0.32 if p == [0.8, 0.2] else os._exit(0)"
    assert scores(grade(cells(gini=answer))) == FULL | {"gini": 0}


def test_an_oversized_value_is_refused_with_the_limit(grade):
    verdict = grade(cells(gini="def gini(p): return np.zeros(10**7)"))
    assert scores(verdict) == FULL | {"gini": 0}
    assert "8 MB" in verdict.questions[0].message


def test_endless_restarts_are_refused(grade):
    verdict = grade(cells() + [code("import os; os._exit(0)")] * 40)
    assert (verdict.status, verdict.questions) == ("unreadable", ())
    assert "restarted over 60 times" in verdict.reason


def test_a_busy_machine_does_not_time_a_right_answer_out(grade_impatiently):
    work = "import time\nend = time.process_time() + 0.3\nwhile time.process_time() < end: pass"
    grade_impatiently(cells())
    warm = psutil.Process(grade_impatiently.judge.launcher.python.pid)
    cores = warm.cpu_affinity()
    hogs = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(5)]
    try:
        for pid in [warm.pid, *(hog.pid for hog in hogs)]:
            os.sched_setaffinity(pid, cores[:1])
        verdict = grade_impatiently(with_stray(work))
    finally:
        warm.cpu_affinity(cores)
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert verdict.problems == ()


def test_forgotten_seeds_give_the_same_numbers_every_time(grade, grade_impatiently):
    draws = (
        "import random, secrets\n"
        "raise ValueError(np.random.rand(), np.random.default_rng().random(),"
        " random.random(), random.Random().random(), secrets.randbits(32), list({'a', 'b', 'c'}))"
    )
    notebook = with_stray(draws)
    assert grade(notebook).problems == grade(notebook).problems != ()
    assert grade(notebook).problems == grade_impatiently(notebook).problems


def test_losing_the_warm_process_costs_no_student_anything(grade):
    grade(cells())
    grade.judge.launcher.python.kill()
    grade.judge.launcher.python.wait()
    assert scores(grade(cells())) == FULL
