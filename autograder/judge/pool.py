"""Spread jobs over worker processes on this machine."""

import gc
import itertools
import multiprocessing
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import TYPE_CHECKING, Self

from autograder.errors import UserError
from autograder.judge.results import Job, Settings, Verdict
from autograder.judge.start_up import tie_to_parent, warm_judge

if TYPE_CHECKING:
    from autograder.judge.judge import Judge

_judge: "Judge | None" = None  # this worker's


def require_confinement(settings: Settings) -> None:
    from autograder.sandbox.launcher import why_unconfined

    if settings.sandbox and (reason := why_unconfined(settings.user)):
        raise UserError(
            f"Student code cannot be confined here: {reason}. Grade under WSL2 or in a container "
            "on Linux 5.13 or later, with Landlock and libseccomp. Or, for notebooks that you "
            "trust, pass --no-sandbox, which keeps only process separation and the limits."
        )


def settings_for_own_notebooks(course: Path, timeout: float | None = None) -> Settings:
    """Notebooks made from the course itself are trusted, so they run even without confinement."""
    from autograder.sandbox.launcher import why_unconfined

    return Settings(course, timeout, sandbox=not why_unconfined())


def judge_all(
    jobs: Iterable[Job], settings: Settings, workers: int
) -> Iterator[tuple[str, Verdict]]:
    """Yield (job.key, verdict) as each of one assignment's jobs ends. Few are held at once."""
    jobs = iter(jobs)
    first = list(itertools.islice(jobs, workers))
    if first:
        with Pool(settings, len(first), warm_for=first[0]) as pool:
            yield from stream(pool.submit, itertools.chain(first, jobs), lambda: 2 * workers + 2)


def stream(
    submit: Callable[[Job], Future[Verdict]], jobs: Iterator[Job], window: Callable[[], int]
) -> Iterator[tuple[str, Verdict]]:
    """Keep `window()` jobs submitted, and yield each verdict as it comes."""
    running: dict[Future[Verdict], str] = {}
    while True:
        for job in itertools.islice(jobs, max(0, window() - len(running))):
            running[submit(job)] = job.key
        if not running:
            return
        for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), future.result()


def verdict_of(work: Future[Verdict]) -> Verdict:
    try:
        return work.result()
    except Exception as error:
        return Verdict("grader_error", f"A grading process failed: {error!r}")


class Pool:
    """Worker processes that each judge one job at a time.

    With `warm_for`, that job's assignment is prepared here and the workers are forks that share
    the result. Without it they start afresh, which is what a threaded server needs.
    """

    def __init__(self, settings: Settings, workers: int, warm_for: Job | None = None) -> None:
        require_confinement(settings)
        self.settings = settings
        self.workers = workers
        self.lock = threading.Lock()
        self.shared: Judge | None = None
        if warm_for and sys.platform == "linux":
            self.shared = warm_judge(settings, warm_for)
        self.executor = self._start(self.shared)

    def submit(self, job: Job) -> Future[Verdict]:
        verdict: Future[Verdict] = Future()
        with self.lock:
            try:
                work = self.executor.submit(judge_in_worker, job)
            except BrokenProcessPool:
                self.executor = self._start(None)
                work = self.executor.submit(judge_in_worker, job)
        work.add_done_callback(lambda done: verdict.set_result(verdict_of(done)))
        return verdict

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # Waiting for a notebook in an endless loop would make Ctrl-C feel broken.
        for worker in list((self.executor._processes or {}).values()):
            worker.kill()
        self.executor.shutdown(cancel_futures=True)
        if self.shared:
            self.shared.close()

    def _start(self, shared: "Judge | None") -> ProcessPoolExecutor:
        context = multiprocessing.get_context("fork" if shared else "spawn")
        return ProcessPoolExecutor(self.workers, context, _start_worker, (self.settings, shared))


def judge_in_worker(job: Job) -> Verdict:
    assert _judge
    return _judge.judge(job)


def _start_worker(settings: Settings, shared: "Judge | None") -> None:
    from autograder.judge.judge import Judge

    global _judge
    _judge = shared or Judge(settings)
    gc.freeze()
    tie_to_parent()
