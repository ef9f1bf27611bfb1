"""The work that goes on behind the pages."""

import math
from pathlib import Path

from flask import current_app

from autograder.web.lti.background import Rounds
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.grading import Grading
from autograder.web.lti.passback import Passback, Rosters
from autograder.web.lti.tool import Tool
from autograder.web.publisher import Publisher


class Publishing(Rounds):
    """Refresh grades.csv and the feedback files in a lull: in a rush, that delays receipts."""

    def __init__(self, tool: Tool, publisher: Publisher) -> None:
        super().__init__(tool, "publishing")
        self._publisher = publisher
        self._seen: dict[Path, str] = {}

    def visit(self, room: Classroom) -> float:
        revision = room.db.setting("revision")
        if self._seen.get(room.folder) == revision and room.book.pages.stale_assignments():
            self._publisher.request(room.folder)
        self._seen[room.folder] = revision
        return math.inf


class Queues:
    """They run inside a `with` block."""

    def __init__(self, tool: Tool, workers: int, publisher: Publisher) -> None:
        self.passback = Passback(tool)
        self.grading = Grading(tool, workers, self.passback.wake)
        self.rosters = Rosters(tool, "rosters")
        self._all = (self.grading, self.passback, self.rosters, Publishing(tool, publisher))

    def __enter__(self) -> None:
        for queue in self._all:
            queue.start()

    def __exit__(self, *_: object) -> None:
        for queue in self._all:
            queue.stop()

    def changed(self, folder: Path, despite_trouble: bool = False) -> None:
        for queue in (self.grading, self.passback, self.rosters):
            queue.wake(folder, despite_trouble=despite_trouble)


def current_queues() -> Queues:
    return current_app.extensions["lti queues"]
