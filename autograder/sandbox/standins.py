"""Harmless stand-ins for what a notebook expects and a sandbox lacks."""

import builtins
import concurrent.futures
import getpass
import io
import multiprocessing
import multiprocessing.pool
import subprocess
import sys
import types
from typing import Any

from autograder.sandbox import limits


class Unavailable(Exception):
    """Something that works on a student's machine and cannot while grading."""


class OutputLimit(BaseException):
    pass


class Discard(io.TextIOBase):
    """Printed output, which is counted and thrown away."""

    encoding = "utf-8"
    written = 0

    def write(self, text: str) -> int:
        self.written += len(text)
        if self.written > limits.OUTPUT_CHARACTERS:
            self.written = 0
            raise OutputLimit(f"it printed over {limits.OUTPUT_CHARACTERS:,} characters")
        return len(text)

    def close(self) -> None:
        pass


class Inert(types.ModuleType):
    """A module on which any attribute or call is accepted and does nothing."""

    __path__: list[str] = []

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_args: Any, **_kwargs: Any) -> "Inert":
        return self

    def __iter__(self) -> Any:
        return iter(())


def install() -> None:
    # The judge runs the checks itself.
    for name in ("otter", "google", "google.colab", "google.colab.drive", "google.colab.files"):
        sys.modules[name] = Inert(name)
    builtins.input = getpass.getpass = _no_keyboard
    # No process can be started, so parallel work runs on threads.
    multiprocessing.Pool = _thread_pool  # type: ignore[assignment]
    concurrent.futures.ProcessPoolExecutor = _thread_executor  # type: ignore[assignment, misc]
    run, call = subprocess.run, subprocess.call
    subprocess.call = lambda args, *a, **k: 0 if _is_pip(args) else call(args, *a, **k)  # type: ignore[assignment]
    subprocess.run = lambda args, *a, **k: (  # type: ignore[assignment]
        subprocess.CompletedProcess(args, 0, b"", b"") if _is_pip(args) else run(args, *a, **k)
    )


def _no_keyboard(*_args: Any, **_kwargs: Any) -> str:
    raise Unavailable("nobody is there to answer `input()` while a notebook is graded")


def _is_pip(command: Any) -> bool:
    return "pip" in str(command) and "install" in str(command)


def _thread_pool(_processes: Any = None, *args: Any, **kwargs: Any) -> Any:
    kwargs.pop("processes", None)
    return multiprocessing.pool.ThreadPool(1, *args, **kwargs)


def _thread_executor(*_args: Any, **_kwargs: Any) -> Any:
    return concurrent.futures.ThreadPoolExecutor(1)
