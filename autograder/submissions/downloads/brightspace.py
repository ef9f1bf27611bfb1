"""Brightspace's download: `10001-500001 - Ada Lovelace - Mar 2, 2026 205 PM/hw1.ipynb`.

The flat form has ` - ` for the `/`. The numbers are the user's id and the assignment folder's.
"""

import re

from autograder.submissions.downloads.attempt import Attempt, details, gather
from autograder.submissions.model import Submission
from autograder.submissions.times import written_time
from autograder.submissions.tree import Node

NAME = re.compile(
    r"(?P<prefix>(?P<id>[0-9]+)-[0-9]+ ?- (?P<who>.+?) ?- "
    r"(?P<time>(?:(?! - ).){0,20}20\d\d\D(?:(?! - ).){3,25}))(?: - .+)?",
    re.DOTALL,
)
NO_TIME = "The time in the name of the download, `{}`, was not understood, so none is recorded."


def read(top: list[Node], assignment: str) -> list[Attempt]:
    found = [
        (_submission(match, node), node)
        for node in top
        if (match := NAME.fullmatch(node.name[:300]))
    ]
    attempts = gather(((one.student, one.submitted_at), one, node) for one, node in found)
    if attempts:
        attempts[0].claims = [node for node in top if node.name == "index.html"]
    return attempts


def _submission(match: re.Match[str], node: Node) -> Submission:
    # Some sites put the student number or user name beside the name.
    parts = match["who"].split(" - ")
    number = next((part for part in parts if len(parts) > 1 and re.search(r"\d", part)), "")
    name = " - ".join(part for part in parts if part != number)
    time = written_time(match["time"])
    return Submission(
        student=match["id"],
        files=(),
        name=name,
        lms="brightspace",
        submitted_at=time,
        notes=() if time else (NO_TIME.format(match["time"]),),
        details=details(
            id=number, prefix=match["prefix"] + (" - " if node.kind == "file" else "/")
        ),
    )
