"""Start notebook processes: forks of a warm process on Linux, fresh processes elsewhere."""

import json
import os
import pickle
import secrets
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import platformdirs

from autograder.sandbox import limits, protocol, scratch
from autograder.sandbox.process import START_SECONDS, Process, SandboxFailure
from autograder.sandbox.readable import PACKAGE, find_readable, library_path
from autograder.sandbox.shared import SharedResult

ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}
# What Python needs to start, and what makes it compute as the judge does. Nothing else is passed.
INHERITED = ("LD_LIBRARY_PATH", "SYSTEMROOT", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")


def why_unconfined(user: str = "") -> str:
    """Why this machine cannot confine student code, or "" if it can."""
    if sys.platform != "linux":
        return "confinement needs Linux"
    try:
        import py_landlock
        import pyseccomp  # noqa: F401

        if not user:
            py_landlock.get_abi_version()
    except Exception as error:  # each binding has its own errors, some raised on import
        return str(error)
    return ""


class Launcher:
    """Starts one fresh, unconfined process per notebook."""

    def __init__(self) -> None:
        self.root = Path(tempfile.mkdtemp(prefix="treegrade-")).resolve()
        self.python: subprocess.Popen[bytes] | None = None
        self.confined = False

    def launch(self, modules: list[str], data: list[Path], timeout: float) -> Process:
        try:
            channel = self._connect(modules)
            folder = Path(tempfile.mkdtemp(dir=self.root))
        except OSError as error:
            raise SandboxFailure(f"The sandbox did not start: {error}") from None
        return Process(channel, folder, data, timeout, self.confined)

    def is_alive(self) -> bool:
        return True

    def close(self) -> None:
        self._end_python()
        scratch.remove(self.root)

    def _connect(self, modules: list[str]) -> socket.socket:
        self._end_python()
        token = secrets.token_bytes(32)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.settimeout(START_SECONDS)
            self._start_python("single_runner()", (listener.getsockname()[1], token, modules))
            channel, _ = listener.accept()
        channel.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if not secrets.compare_digest(channel.recv(len(token)), token):
            raise SandboxFailure("Another program connected in place of the sandbox.")
        return channel

    def _start_python(self, call: str, orders: Any, **options: Any) -> None:
        path = [*library_path(), str(PACKAGE.parent)]
        code = (
            f"import sys; sys.path[:] = {path!r}; from autograder.sandbox import warm; warm.{call}"
        )
        self.python = subprocess.Popen(
            [sys.executable, "-S", "-c", code],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            cwd=self.root,
            env=self._environment(),
            **options,
        )
        self._tell_python(orders)

    def _tell_python(self, message: Any) -> None:
        assert self.python and self.python.stdin
        self.python.stdin.write(pickle.dumps(message))
        self.python.stdin.flush()

    def _end_python(self) -> None:
        if self.python:
            self.python.kill()
            self.python.communicate()
            self.python = None

    def _environment(self) -> dict[str, str]:
        return {
            **{name: os.environ[name] for name in INHERITED if name in os.environ},
            **ONE_THREAD,
            limits.MEMORY_VARIABLE: str(limits.MEMORY_BYTES // limits.MEGABYTE),
            **dict.fromkeys(("HOME", "USERPROFILE", "IPYTHONDIR", "TMPDIR"), str(self.root)),
            "PYTHONHASHSEED": "0",
            "PYTHONUTF8": "1",
            "PYTHONBREAKPOINT": "0",
            "TZ": "UTC",
            "MALLOC_ARENA_MAX": "1",  # each further arena reserves 64 MB of the memory limit
            "JOBLIB_MULTIPROCESSING": "0",
            "LOKY_MAX_CPU_COUNT": "1",
            "MPLBACKEND": "agg",
            "MPLCONFIGDIR": platformdirs.user_cache_dir("treegrade"),  # the list of fonts
        }


class ForkLauncher(Launcher):
    """Forks each notebook's process from one warm process, which forked workers may share."""

    def __init__(
        self, modules: list[str], confined: bool, private: Iterable[Path], user: str
    ) -> None:
        super().__init__()
        self.confined = confined
        if user:
            self.root.chmod(0o711)
        self.control, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        confinement = (find_readable(private), user) if confined else None
        with theirs:
            self._start_python(
                f"fork_server({theirs.fileno()})",
                (str(self.root), confinement, modules),
                pass_fds=[theirs.fileno()],
                process_group=0,  # so that Ctrl-C reaches the grader alone, which then ends it
            )

    def keep(self, results: dict[str, SharedResult]) -> None:
        """Every later notebook inherits these, so all must be of the same assignment."""
        self.control.send(protocol.KEEP)
        self._tell_python(results)

    def is_alive(self) -> bool:
        try:
            return self.control.recv(1, socket.MSG_DONTWAIT | socket.MSG_PEEK) != b""
        except OSError as error:
            return isinstance(error, BlockingIOError)

    def close(self) -> None:
        self.control.close()
        super().close()

    def _connect(self, modules: list[str]) -> socket.socket:
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self.control, [json.dumps(modules).encode()], [theirs.fileno()])
        return ours
