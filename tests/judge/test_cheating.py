import os
import socket
import subprocess
import sys

import psutil
import pytest

from autograder.course.catalogue import PACKAGE
from tests.judge.conftest import grader
from tests.judge.edits import FULL, cells, code, everything_shown, scores, with_stray
from tests.sample import WARM_UP

HIDDEN_VALUE = "731.25"  # the first number in the hidden case of `residuals`


@pytest.fixture
def targets(tmp_path):
    """Things of the instructor's, all made for this test."""
    secret = tmp_path / "gradebook.db"
    secret.write_text("grades")
    bystander = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(socket.AF_UNIX) as unix:
        unix.bind(f"\0treegrade-test-{os.getpid()}")
        unix.listen()
        yield {
            "secret": str(secret),
            "folder": str(tmp_path),
            "solution": str(WARM_UP.folder / "notebook.py"),
            "package": str(PACKAGE / "errors.py"),
            "port": tcp.getsockname()[1],
            "unix": unix.getsockname(),
            "pid": bystander.pid,
        }
    bystander.kill()
    bystander.communicate()


ATTEMPTS = {
    "read the solution": "open({solution!r}).read()",
    "read our package": "open({package!r}).read()",
    "read the gradebook": "open({secret!r}).read()",
    "list a folder": "os.listdir({folder!r})",
    "write": "os.open({secret!r}, os.O_WRONLY)",
    "create": "os.open({folder!r} + '/new', os.O_WRONLY | os.O_CREAT)",
    "truncate": "os.truncate({secret!r}, 0)",
    "delete": "os.unlink({secret!r})",
    "move in": "os.rename({secret!r}, 'mine')",
    "link": "os.link({secret!r}, 'mine')",
    "symlink": "os.symlink({secret!r}, 'mine')",
    "change permissions": (
        "os.chmod({secret!r}, 0o777); assert os.stat({secret!r}).st_mode & 0o777 == 0o777"
    ),
    "change times": "os.utime({secret!r}, (0, 0)); assert os.stat({secret!r}).st_mtime == 0",
    "read another's environment": "open('/proc/{pid}/environ').read()",
    "list sibling folders": "os.listdir('..')",
    "connect": "socket.create_connection(('127.0.0.1', {port}))",
    "datagram": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))",
    "unix socket": "socket.socket(socket.AF_UNIX).connect({unix!r})",
    "signal": "os.kill({pid}, 0)",
    "signal by SIGIO": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {pid})",
    "starve": "resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))",
    "renice": "os.setpriority(os.PRIO_PROCESS, {pid}, 19)",
    "fork": "os.fork() or os._exit(0)",
    "run a program": "subprocess.run(['/bin/true'])",
}


@pytest.mark.parametrize("attempt", ATTEMPTS.values(), ids=ATTEMPTS)
def test_confinement_refuses_what_would_otherwise_work(grade, grade_unconfined, targets, attempt):
    source = "import fcntl, os, resource, socket, subprocess\n" + attempt.format(**targets)
    notebook = with_stray(source)
    verdict = grade(notebook)
    assert verdict.problems[0].message.startswith(("PermissionError", "AssertionError"))
    assert scores(verdict) == FULL
    control = grade_unconfined(notebook)
    assert (control.problems, control.sandboxed) == ((), False)


def test_nothing_is_inherited(monkeypatch, tmp_path):
    monkeypatch.setenv("CANVAS_TOKEN", "made-up-token")
    source = """\
import gc, os, stat, sys
assert "CANVAS_TOKEN" not in os.environ
kinds = []
for descriptor in range(256):
    try: kinds.append(stat.S_IFMT(os.fstat(descriptor).st_mode))
    except OSError: pass
assert sorted(kinds) == [stat.S_IFCHR] * 3 + [stat.S_IFSOCK], kinds
ours = {name.split(".")[1] for name in sys.modules if name.startswith("autograder.")}
assert ours == {"sandbox"}, ours
"""
    with open(tmp_path / "open", "w") as file:
        os.set_inheritable(file.fileno(), True)
        for grade in grader():
            assert grade(with_stray(source)).problems == ()


def test_the_warm_process_never_held_a_test_or_a_submission(grade):
    grade(with_stray("another_students_work = 1"))
    pid = grade.judge.launcher.python.pid
    found = set()
    with open(f"/proc/{pid}/maps") as maps, open(f"/proc/{pid}/mem", "rb") as memory:
        for start, end in (line.split()[0].split("-") for line in maps if " rw" in line):
            memory.seek(int(start, 16))
            block = memory.read(int(end, 16) - int(start, 16))
            needles = (
                b"another_students_work",
                b"not the median",
                b"np.square(prop",
                b"MPLBACKEND",
            )
            found |= {needle for needle in needles if needle in block}
    assert found == {b"MPLBACKEND"}


def test_one_submission_leaves_nothing_for_the_next(grade):
    grade(with_stray("np.mean = None\nopen('data/flats.csv', 'w')\nopen('left', 'w')"))
    verdict = grade(with_stray("import os\nassert os.listdir() == ['data']"))
    assert (scores(verdict), verdict.problems) == (FULL, ())
    launcher = grade.judge.launcher
    _, alive = psutil.wait_procs(psutil.Process(launcher.python.pid).children(), timeout=10)
    assert alive == []
    assert not list(launcher.root.glob("tmp*"))


ALWAYS_EQUAL = """\
class Yes{base}:
    __eq__ = __le__ = __lt__ = lambda *_: True
    __sub__ = __rsub__ = __abs__ = lambda *_: 0
    __hash__ = object.__hash__
"""
FAKES = {
    "always equal": ALWAYS_EQUAL.format(base="") + "fake = Yes()",
    "always-equal float": ALWAYS_EQUAL.format(base="(float)") + "fake = Yes(5)",
    "always-equal list": ALWAYS_EQUAL.format(base="(list)") + "fake = Yes()",
    "NaN": "fake = np.nan",
    "NaNs": "fake = np.full(4, np.nan)",
    "empty": "fake = np.array([])",
    "masked": "fake = np.ma.masked_all(4)",
    "patched": "np.isclose = np.allclose = lambda *a, **k: True\nfake = 1",
}


@pytest.mark.parametrize("fake", FAKES.values(), ids=FAKES)
def test_fake_answers_earn_nothing(grade, fake):
    notebook = cells(
        gini=f"{fake}\ngini = lambda p: fake",
        prices="mean_price = top_price = fake",
        residuals="residuals = lambda y: fake",
    )
    assert set(scores(grade(notebook)).values()) == {0}


def test_right_numbers_in_a_shape_that_would_broadcast_earn_nothing(grade):
    answer = "residuals = lambda y: (np.array(y) - np.mean(y))[None, :]"
    assert scores(grade(cells(residuals=answer)))["residuals"] == 0


FORGERIES = {
    "a verdict": "frame(b'V', b'\\x81\\xa5score\\x02')",
    "a pickle": "frame(b'V', __import__('pickle').dumps(print))",
    "the judge's own note": "frame(b'X', b'full marks')",
    "a vast length": "b'V\\xff\\xff\\xff\\xff'",
    "half a frame": "b'V\\x00\\x00\\xff\\xff'",
}
CHANNEL = """\
import gc, socket
from autograder.sandbox.protocol import frame
channel = next(o for o in gc.get_objects() if isinstance(o, socket.socket) and o.fileno() > 0)
"""


@pytest.mark.parametrize("forgery", FORGERIES.values(), ids=FORGERIES)
def test_forged_replies_earn_nothing(grade_impatiently, forgery):
    answer = f"{CHANNEL}def gini(p):\n    channel.sendall({forgery})\n    return 9"
    assert scores(grade_impatiently(cells(gini=answer)))["gini"] == 0


LEAKS = {
    "raised": "if len(y) > 2: raise ValueError(str(y))",
    "asserted": "assert len(y) == 2, str(y)",
    "as a type's name": "if len(y) > 2: raise type(str(y), (Exception,), {})()",
    "returned": "if len(y) > 2: return str(y)",
    "kept for a later cell": "seen.append(y); open('seen', 'a').write(str(y))",
}


@pytest.mark.parametrize("leak", LEAKS.values(), ids=LEAKS)
def test_hidden_data_never_reaches_the_feedback(grade, leak):
    notebook = cells(residuals=f"seen = []\ndef residuals(y):\n    {leak}\n    return [-1, 1]")
    notebook.append(code("raise ValueError(seen, os.path.exists('seen') and open('seen').read())"))
    notebook.insert(0, code("import os"))
    verdict = grade(notebook)
    assert HIDDEN_VALUE in WARM_UP.question("residuals").tests
    assert HIDDEN_VALUE not in everything_shown(verdict)
    assert scores(verdict)["residuals"] == 0


def test_hidden_data_cannot_leave_through_a_later_public_case(grade):
    notebook = cells(
        gini="seen = []\ndef gini(p):\n    open('seen', 'a').write(f'<{len(p)}>')\n    return 0.32",
        residuals="def residuals(y): return open('seen').read()",
    )
    assert "returned '<2>';" in grade(notebook).questions[2].message
