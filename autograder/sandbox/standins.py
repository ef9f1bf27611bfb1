"""Harmless stand-ins for what a notebook expects and a sandbox lacks."""

import builtins
import concurrent.futures
import getpass
import io
import multiprocessing
import multiprocessing.pool
import os
import subprocess
import sys
import threading
import types
from importlib.machinery import ModuleSpec
from typing import Any

import wrapt

from autograder.sandbox import figures, limits

exit_process = os._exit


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

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_args: Any, **_kwargs: Any) -> "Inert":
        return self

    def __iter__(self) -> Any:
        return iter(())

    def __format__(self, _: str) -> str:
        return ""


class InertImports:
    """Colab is absent, and the judge runs Otter's checks itself."""

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        is_inert = name.partition(".")[0] in ("otter", "google")
        return ModuleSpec(name, self, is_package=True) if is_inert else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> Inert:
        return Inert(spec.name)

    def exec_module(self, _: Inert) -> None:
        pass


def install() -> None:
    sys.meta_path.insert(0, InertImports())
    wrapt.register_post_import_hook(_show_nothing, "matplotlib.pyplot")
    wrapt.register_post_import_hook(figures.size_boxes_on_demand, "sklearn.tree")
    wrapt.register_post_import_hook(_save_anywhere, "pandas.io.common")
    os._exit = _exit_own_thread  # type: ignore[assignment]
    builtins.input = getpass.getpass = _no_keyboard
    # No process can be started, so parallel work runs on threads.
    # Its own locks need shared memory outside the scratch folder.
    multiprocessing.context.BaseContext.Lock = lambda _: threading.Lock()  # type: ignore[assignment, method-assign, return-value]
    multiprocessing.Pool = _thread_pool  # type: ignore[assignment]
    concurrent.futures.ProcessPoolExecutor = _thread_executor  # type: ignore[assignment, misc]
    run, call = subprocess.run, subprocess.call
    subprocess.call = lambda args, *a, **k: 0 if _is_pip(args) else call(args, *a, **k)
    subprocess.run = lambda args, *a, **k: (  # type: ignore[assignment]
        subprocess.CompletedProcess(args, 0, b"", b"") if _is_pip(args) else run(args, *a, **k)
    )


def _show_nothing(pyplot: Any) -> None:
    pyplot.show = figures.close_all


def _save_anywhere(pandas_io: Any) -> None:
    # It would refuse a folder from the student's machine before `open` could redirect it.
    pandas_io.check_parent_directory = lambda path: None


def _exit_own_thread(status: int) -> None:
    # From a background thread it would strike whichever cell or test was running by then.
    if threading.current_thread() is not threading.main_thread():
        raise SystemExit(status)
    exit_process(status)


def _no_keyboard(*_args: Any, **_kwargs: Any) -> str:
    raise Unavailable("nobody is there to answer `input()` while a notebook is graded")


def _is_pip(command: Any) -> bool:
    return "pip" in str(command) and "install" in str(command)


def _thread_pool(_processes: Any = None, *args: Any, **kwargs: Any) -> Any:
    kwargs.pop("processes", None)
    return multiprocessing.pool.ThreadPool(1, *args, **kwargs)


def _thread_executor(*_args: Any, **_kwargs: Any) -> Any:
    return concurrent.futures.ThreadPoolExecutor(1)
