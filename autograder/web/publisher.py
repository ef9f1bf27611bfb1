"""Keep grades.csv and the feedback on disk up to date, without keeping a marker waiting."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.reports.insight.report import write_reports
from autograder.reports.publish import publish_changes

PAUSE_SECONDS = 0.25  # lets the marker's next page go first


class Publisher:
    """What is out of date is noted in the gradebook, so a crash only delays it."""

    def __init__(self) -> None:
        self.problems: dict[Path, str] = {}
        self._waiting: set[Path] = set()
        self._changed: set[Path] = set()
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="publisher")

    def request(self, folder: Path) -> None:
        with self._lock:
            if folder not in self._waiting and not self._closing.is_set():
                self._waiting.add(folder)
                self._changed.add(folder)
                self._worker.submit(self._publish, folder)

    def close(self) -> None:
        """Finish what was requested. Class reports cost too much to write after every mark."""
        with self._lock:
            self._closing.set()
        self._worker.shutdown()
        while self._changed:
            with Gradebook.open(self._changed.pop(), strict=False) as book:
                write_reports(book)

    def _publish(self, folder: Path) -> None:
        self._closing.wait(PAUSE_SECONDS)
        with self._lock:
            self._waiting.remove(folder)
        try:
            with Gradebook.open(folder, strict=False) as book:
                publish_changes(book)
            self.problems.pop(folder, None)
        except Exception as error:
            self.problems[folder] = f"grades.csv and the feedback files are out of date. {error}"
            logging.getLogger(__name__).error(error, exc_info=not isinstance(error, UserError))
