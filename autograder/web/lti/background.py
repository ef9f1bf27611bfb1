"""A thread that goes round the courses. What it has to do is in their gradebooks, never in it."""

import logging
import threading
import time
from abc import ABC, abstractmethod
from pathlib import Path

from filelock import FileLock, Timeout

from autograder.errors import UserError
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.tool import Tool, classroom_folders

SWEEP_SECONDS = 15  # for changes that other programs make, such as `treegrade grade`
FIRST_RETRY_SECONDS = 2
LONGEST_PAUSE_SECONDS = 300


def backoff(failures: int, longest: float = LONGEST_PAUSE_SECONDS) -> float:
    return min(FIRST_RETRY_SECONDS * 2 ** min(failures - 1, 30), longest)


class Rounds(ABC):
    def __init__(self, tool: Tool, name: str) -> None:
        self.tool = tool
        self.problems: dict[Path, str] = {}
        self.stopping = threading.Event()
        self._bell = threading.Event()
        self._woken: set[Path] = set()
        self._due: dict[Path, float] = {}
        self._failures: dict[Path, int] = {}
        self._thread = threading.Thread(target=self._run_alone, name=name, daemon=True)

    @abstractmethod
    def visit(self, room: Classroom) -> float:
        """Do what is due. Returns the seconds until there is more."""

    def start(self) -> None:
        self._thread.start()

    def in_turn(self, folders: list[Path]) -> list[Path]:
        return folders

    def wake(self, *folders: Path, despite_trouble: bool = False) -> None:
        self._woken.update([one for one in folders if despite_trouble or one not in self._failures])
        self._bell.set()

    def stop(self) -> None:
        self.stopping.set()
        self._bell.set()
        self._thread.join(timeout=5)

    def _run_alone(self) -> None:
        """A second server on the same folder stands by, or its scores could overtake ours."""
        lock = FileLock(self.tool.folder / f".{self._thread.name}.lock")
        while not self.stopping.is_set():
            try:
                with lock.acquire(timeout=1, poll_interval=0.5):
                    self._run()
            except Timeout:
                continue

    def _run(self) -> None:
        while not self.stopping.is_set():
            self._bell.clear()
            folders = classroom_folders(self.tool.folder)
            now, woken = time.monotonic(), self._woken.copy()
            for folder in self.in_turn(folders):
                if folder in woken or self._due.get(folder, 0) <= now:
                    self._woken.discard(folder)
                    pause = self._try(folder)
                    self._due[folder] = time.monotonic() + pause
            pauses = [self._due[folder] - time.monotonic() for folder in folders]
            self._bell.wait(min([SWEEP_SECONDS, *pauses]))

    def _try(self, folder: Path) -> float:
        try:
            with Classroom(folder) as room:
                pause = self.visit(room) if room.get("issuer") else SWEEP_SECONDS
        except Exception as error:
            failures = self._failures[folder] = self._failures.get(folder, 0) + 1
            self.problems[folder] = str(error)
            self._woken.discard(folder)
            unexpected = not isinstance(error, UserError)
            logging.getLogger(__name__).error("%s: %s", folder.name, error, exc_info=unexpected)
            return max(backoff(failures), min(getattr(error, "wait", 0), 3600))
        self.problems.pop(folder, None)
        self._failures.pop(folder, None)
        return min(pause, SWEEP_SECONDS)
