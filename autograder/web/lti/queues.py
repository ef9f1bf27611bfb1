"""The work that goes on behind the pages."""

from pathlib import Path

from flask import current_app

from autograder.web.lti.grading import Grading
from autograder.web.lti.passback import Passback, Rosters
from autograder.web.lti.tool import Tool
from autograder.web.publisher import Publisher


class Queues:
    """They run inside a `with` block."""

    def __init__(self, tool: Tool, workers: int, publisher: Publisher) -> None:
        self._publisher = publisher
        self.grading = Grading(tool, workers, self.grades_changed)
        self.passback = Passback(tool)
        self.rosters = Rosters(tool, "rosters")
        self._all = (self.grading, self.passback, self.rosters)

    def __enter__(self) -> None:
        for queue in self._all:
            queue.start()

    def __exit__(self, *_: object) -> None:
        for queue in self._all:
            queue.stop()

    def changed(self, folder: Path, despite_trouble: bool = False) -> None:
        for queue in self._all:
            queue.wake(folder, despite_trouble=despite_trouble)

    def grades_changed(self, folder: Path) -> None:
        self._publisher.request(folder)
        self.passback.wake(folder)


def current_queues() -> Queues:
    return current_app.extensions["lti queues"]
