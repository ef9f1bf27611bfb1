"""Watch a notebook's process from outside, where nothing it does can switch the limits off."""

import time
from pathlib import Path

import psutil

from autograder.sandbox import limits, scratch

TICK_SECONDS = 0.1
WORKING = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Accident(Exception):
    """The process had to be stopped, or died. The message completes "It was stopped: ..."."""

    statement = 0


class Died(Accident):
    def __init__(self) -> None:
        super().__init__("it ended Python itself, by `os._exit` or a crash")


class Watchdog:
    """Charges a request for computing and for sleeping, but not for waiting its turn on a core."""

    def __init__(self, process: psutil.Process, folder: Path, timeout: float) -> None:
        self.process = process
        self.folder = folder
        self.timeout = timeout
        allowed = limits.MEMORY_BYTES + limits.MEMORY_RESERVE_BYTES
        self.memory_ceiling = process.memory_info().rss + allowed  # the libraries are not counted
        self.charged = 0.0
        self.total = 0.0
        self.computed: float | None = None
        self.looked_at = time.monotonic()

    def start_request(self) -> None:
        self.charged, self.computed = 0.0, None

    def look(self) -> None:
        now = time.monotonic()
        if now - self.looked_at < TICK_SECONDS:
            return
        self.looked_at = now
        try:
            self._charge()
            if self.process.num_threads() > limits.THREADS:
                raise Accident(f"it went over the limit of {limits.THREADS} threads")
            if self.process.memory_info().rss > self.memory_ceiling:
                raise Accident(limits.MEMORY)
        except psutil.NoSuchProcess:
            raise Died from None
        if scratch.is_over_limit(self.folder, self.process.pid):
            raise Accident(limits.DISK)
        if self.charged > self.timeout:
            raise Accident(f"it went over the time limit of {self.timeout:g} seconds")

    def _charge(self) -> None:
        times = self.process.cpu_times()
        before, self.computed = self.computed, times.user + times.system
        if before is None:
            return
        used = self.computed - before
        if used < TICK_SECONDS / 2 and not self._wants_a_core():
            used = TICK_SECONDS
        self.charged += used
        self.total += used

    def _wants_a_core(self) -> bool:
        if not psutil.LINUX:  # elsewhere a sleeping process also reads as running
            return False
        try:
            threads = self.process.threads()
            return any(psutil.Process(thread.id).status() in WORKING for thread in threads)
        except psutil.NoSuchProcess:
            return False
