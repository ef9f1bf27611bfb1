"""Spread jobs over a Dask cluster. Each worker runs the same judge and sandbox as we would."""

import multiprocessing
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, InvalidStateError
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from distributed import Client, WorkerPlugin, get_worker

from autograder.course.handout import Files, write_files
from autograder.errors import UserError
from autograder.judge import fingerprint
from autograder.judge.pool import Pool, stream, verdict_of
from autograder.judge.results import Job, Settings, Verdict
from autograder.sandbox import limits

CONNECT_SECONDS = 20
ROLL_CALL_SECONDS = 5


def judge_on_cluster(
    address: str, say: Callable[[str], None], jobs: Iterable[Job], settings: Settings, _: int
) -> Iterator[tuple[str, Verdict]]:
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise UserError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    plugin = Grader(settings)
    with client:
        client.register_plugin(plugin)
        try:
            dispatcher = Dispatcher(client, plugin.name, say)
            yield from stream(dispatcher.submit, iter(jobs), dispatcher.window)
        except OSError as error:
            raise UserError(f"The scheduler was lost ({error}). Run again to go on.") from None
        finally:
            with suppress(OSError):
                client.unregister_worker_plugin(plugin.name)


class Grader(WorkerPlugin):
    """Carries the course to each worker, so that none needs our file system."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        # The same run, started again after a crash, replaces what it left on the workers.
        self.name = f"treegrade-{fingerprint.digest(settings).hex()[:16]}"
        self.files = _course_files(settings.course)
        self.software = _software()
        self.refusal = ""

    def setup(self, worker: Any) -> None:
        self.cleanup = ExitStack()
        self.refusal = ", ".join(
            f"its {name} is {version}, not {self.software[name]}"
            for name, version in _software().items()
            if version != self.software[name]
        )
        if self.refusal:
            return
        course = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory(prefix="treegrade-")))
        write_files(self.files, course)
        threads = worker.state.nthreads
        # Dask starts its workers as daemons, which may not have children. Ours exit with them.
        multiprocessing.current_process().daemon = False
        try:
            pool = Pool(replace(self.settings, course=course, private=()), threads)
        except UserError as error:
            self.refusal = str(error).partition(". ")[0]
            return
        self.pool = self.cleanup.enter_context(pool)

    def teardown(self, worker: Any) -> None:
        self.cleanup.close()


class Dispatcher:
    """Gives jobs only to workers that passed their checks, as workers come and go."""

    def __init__(self, client: Client, name: str, say: Callable[[str], None]) -> None:
        self.client, self.name, self.say = client, name, say
        self.said: set[str] = set()
        self.fit: dict[str, int] = {}  # threads, by address
        self.roll_called_at = -float("inf")
        self.unfinished: dict[Future[Verdict], tuple[Job, set[str], Any]] = {}

    def submit(self, job: Job) -> Future[Verdict]:
        verdict: Future[Verdict] = Future()
        self._send(job, verdict)
        return verdict

    def window(self) -> int:
        """How many jobs to keep in the scheduler's hands."""
        self.unfinished = {v: sent for v, sent in self.unfinished.items() if not v.done()}
        if time.monotonic() - self.roll_called_at > ROLL_CALL_SECONDS:
            self._call_roll()
            for verdict, (job, allowed, _) in list(self.unfinished.items()):
                if allowed.isdisjoint(self.fit):
                    self._send(job, verdict)
        return 2 * sum(self.fit.values()) + 1

    def _send(self, job: Job, verdict: Future[Verdict]) -> None:
        def settle(task: Any) -> None:
            with suppress(InvalidStateError):  # it was sent again, and has been answered
                if not task.cancelled():
                    verdict.set_result(verdict_of(task))

        task = None
        if self.fit:
            options = {"workers": list(self.fit), "pure": False}
            task = self.client.submit(_judge_on_worker, self.name, job, **options)
            task.add_done_callback(settle)
        self.unfinished[verdict] = (job, set(self.fit), task)  # Dask drops a task nobody holds

    def _call_roll(self) -> None:
        self.roll_called_at = time.monotonic()
        if self.client.status != "running":
            raise OSError("the connection closed")
        answers = self.client.run(_standing, self.name, on_error="ignore")
        self.fit = {at: threads for at, (threads, refusal) in answers.items() if not refusal}
        news = [f"Refused the worker {at}: {why}." for at, (_, why) in answers.items() if why]
        if answers and not self.fit:
            raise UserError(" ".join([*news, "No worker is left to grade."]))
        for line in news if answers else ["Waiting for a worker that has Treegrade installed."]:
            if line not in self.said:
                self.said.add(line)
                self.say(line)


def _standing(name: str, dask_worker: Any) -> tuple[int, str]:
    return dask_worker.state.nthreads, dask_worker.plugins[name].refusal


def _judge_on_worker(name: str, job: Job) -> Verdict:
    plugin: Any = get_worker().plugins[name]
    return plugin.pool.submit(job).result()


def _software() -> dict[str, str]:
    return fingerprint.library_versions() | {
        "Treegrade": fingerprint.grader_digest().hex()[:8],
        "memory limit": f"{limits.MEMORY_BYTES // limits.MEGABYTE} MB",
    }


def _course_files(root: Path) -> Files:
    paths = [*root.glob("solutions/**/*"), *root.glob("source_data/*")]
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and path.suffix != ".pyc"
    }
