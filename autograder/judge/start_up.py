"""Do once, with every core busy, what all of a class's workers need."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from autograder.judge.results import Job, Settings
from autograder.judge.shared_examples import shared_results
from autograder.sandbox.launcher import ForkLauncher
from autograder.sandbox.preload import import_all

if TYPE_CHECKING:
    from autograder.judge.judge import Judge


def warm_judge(settings: Settings, first: Job) -> "Judge":
    """A judge that is ready for this job's assignment, and may be forked."""
    from autograder.judge.judge import Judge

    judge = Judge(settings)
    try:
        judge.running_launcher(first.assignment)
        with _collector_paused():
            import_all(judge.modules(first.assignment))
        _prepare(judge, first)
    except BaseException:
        judge.close()
        raise
    return judge


def tie_to_parent() -> None:
    """Leave Ctrl-C to the parent process, and end when it does, however it ends."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _prepare(judge: "Judge", first: Job) -> None:
    """Run the reference here and, unless records may spare us, the shared cells in a fork."""
    name = first.assignment
    assignment = judge.course.assignment(name)
    if first.record or first.every_example or not any(cell.shared for cell in assignment.cells):
        judge.prepare(name, "")
        return
    with _in_a_fork(lambda: shared_results(assignment)[0]) as results:
        judge.prepare(name, "")
        assert isinstance(judge.launcher, ForkLauncher)
        with suppress(EOFError, OSError):  # a process has died, so each worker tries for itself
            judge.launcher.keep(results())
            judge.shared[name] = {}  # none is left to send with each notebook


@contextmanager
def _in_a_fork(work: Callable[[], Any]) -> Iterator[Callable[[], Any]]:
    """Yields a wait for the result. Unlike an executor, it does not make Ctrl-C wait too."""
    ours, theirs = multiprocessing.Pipe(duplex=False)

    def run() -> None:
        tie_to_parent()
        theirs.send(work())

    fork = multiprocessing.get_context("fork").Process(target=run)
    with theirs:
        fork.start()
    try:
        yield ours.recv
    finally:
        fork.kill()
        fork.join()
        ours.close()


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Importing libraries makes little garbage, and looking for it takes a fifth of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.unfreeze()  # into the oldest generation, so that the next collection passes them by
        gc.enable()
