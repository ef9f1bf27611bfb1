"""Grade uploads in the background. The queue is the gradebook's attempts that have no result."""

import math
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

from autograder.batch.run import adopt
from autograder.errors import UserError
from autograder.gradebook.attempts import GRADER
from autograder.judge.fingerprint import fingerprint
from autograder.judge.pool import Pool
from autograder.judge.results import Settings, Verdict
from autograder.web.lti.background import Rounds, backoff
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.tool import KEY_FILE, Tool

NICENESS = 15
LONGEST_RETRY_SECONDS = 3600


def _yield_to_the_pages() -> None:
    if sys.platform == "linux":  # where priority is a thread's own, and its children inherit it
        os.nice(NICENESS)


class Grading(Rounds):
    def __init__(self, tool: Tool, workers: int, on_graded: Callable[[Path], None]) -> None:
        super().__init__(tool, "grading")
        private = (tool.folder.parent, tool.folder, tool.folder / KEY_FILE)
        self.settings = Settings(tool.course.root, private=private)
        self.fingerprint = cache(lambda name: fingerprint(name, self.settings))
        self._workers, self._on_graded = workers, on_graded
        self._pool: Pool | None = None
        self._cleanup = ExitStack()
        self._starter = ThreadPoolExecutor(1, "starter", _yield_to_the_pages)
        self._running: dict[tuple[Path, int], tuple[str, Future[Verdict]]] = {}
        self._retries: dict[tuple[Path, int], tuple[int, float]] = {}
        self._queueing: set[Path] = set()  # courses that wait for a worker
        self._last_served: dict[Path, float] = {}
        self._adopted: set[tuple[Path, str]] = set()

    def stop(self) -> None:
        super().stop()
        self._starter.shutdown()
        self._cleanup.close()

    def outdated(self, room: Classroom, name: str) -> list[int]:
        """Attempts that were graded by other tests, or another grader, than today's."""
        if name not in self.tool.course.names():
            return []
        stale = set(room.book.attempts.pending(name, self.fingerprint(name)))
        return sorted(stale - set(_unfinished(room)))

    def in_turn(self, folders: list[Path]) -> list[Path]:
        return sorted(folders, key=lambda folder: self._last_served.get(folder, 0))

    def visit(self, room: Classroom) -> float:
        self._record_finished(room)
        self._queueing.add(room.folder)  # before looking, so that no worker comes free unnoticed
        pause = math.inf
        for attempt in self._wanted(room):
            key = (room.folder, attempt)
            if (wait := self._retries.get(key, (0, 0))[1] - time.monotonic()) > 0:
                pause = min(pause, wait)
            elif self._is_full():
                return pause
            elif key not in self._running:
                self._start(room, attempt)
        self._queueing.discard(room.folder)
        return pause

    def _is_full(self) -> bool:
        return sum(not work.done() for _, work in self._running.values()) >= self._workers

    def _wanted(self, room: Classroom) -> list[int]:
        """New work first. Old results are redone only on request: they may have been released."""
        wanted = _unfinished(room)
        for name in room.book.assignments():
            if room.get(f"regrade {name}"):
                if outdated := self.outdated(room, name):
                    wanted += outdated
                else:
                    room.set(f"regrade {name}", "")
        return wanted

    def _start(self, room: Classroom, attempt_id: int) -> None:
        """One notebook at a time for each student, so that nobody can occupy every worker."""
        attempt, folder = room.book.attempts.get(attempt_id), room.folder
        assert attempt
        busy = {student for (where, _), (student, _) in self._running.items() if where == folder}
        if attempt.student in busy:
            return
        if self._pool is None:
            self._pool = self._cleanup.enter_context(Pool(self.settings, self._workers))
            # Of the files as they are now: the judge reads them once, and not before this.
            for name in self.tool.course.names():
                with suppress(UserError):  # the judge will say the same, if it matters
                    self.fingerprint(name)
        job = room.book.attempts.job(attempt_id)
        work = self._starter.submit(self._pool.submit, job).result()
        self._running[folder, attempt_id] = (attempt.student, work)
        self._last_served[folder] = time.monotonic()
        work.add_done_callback(lambda _: self.wake(folder, *self._queueing))

    def _record_finished(self, room: Classroom) -> None:
        for key, (_, work) in list(self._running.items()):
            if key[0] != room.folder or not work.done() or self.stopping.is_set():
                continue
            verdict, attempt = work.result(), room.book.attempts.get(key[1])
            assert attempt
            failed = verdict.status == "grader_error"
            tests = "" if failed else self.fingerprint(attempt.assignment)
            # The course may have changed since the first launch, but not since we started.
            if not failed and (room.folder, attempt.assignment) not in self._adopted:
                adopt(room.book, self.tool.course, attempt.assignment, GRADER)
                self._adopted.add((room.folder, attempt.assignment))
            room.book.attempts.record(attempt.id, verdict, tests)
            del self._running[key]
            failures = self._retries.pop(key, (0, 0))[0] + 1
            if failed:
                wait = backoff(failures, LONGEST_RETRY_SECONDS)
                self._retries[key] = (failures, time.monotonic() + wait)
            self._on_graded(room.folder)


def _unfinished(room: Classroom) -> list[int]:
    """Attempts never judged, and after them those that the grader failed on."""
    query = "SELECT id FROM attempts WHERE fingerprint = '' ORDER BY result IS NOT NULL, id"
    return room.db.column(query)
