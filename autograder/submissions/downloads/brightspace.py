"""Brightspace's download: `10001-500001 - Ada Lovelace - Mar 2, 2026 205 PM/hw1.ipynb`.

The flat form has ` - ` for the `/`. The numbers are the user's id and the assignment folder's.
Some sites write `10001-500001 - A00123456_Ada_Lovelace_Mar 2, 2026 205 PM_hw1.ipynb`.
"""

import re
from collections import Counter
from dataclasses import replace

from autograder.submissions.downloads.attempt import Attempt, details, gather
from autograder.submissions.model import Submission
from autograder.submissions.times import written_time
from autograder.submissions.tree import Node

NAME = re.compile(
    r"(?P<prefix>(?P<id>[0-9]+)-[0-9]+ ?- (?P<who>.+?) ?- "
    r"(?P<time>(?:(?! - ).){0,20}20\d\d\D(?:(?! - ).){3,25}))(?: - .+)?",
    re.DOTALL,
)
UNDERSCORED = re.compile(
    r"(?P<prefix>(?P<id>[0-9]+)-[0-9]+ - (?P<who>.+?)_"
    r"(?P<time>\w{3,4}\.? \d\d?, 20\d\d \d{3,4}(?:\s[AP]M)?))(?:_.+)?",
    re.DOTALL,
)
NO_TIME = "The time in the name of the download, `{}`, was not understood, so none is recorded."


def read(top: list[Node], assignment: str) -> list[Attempt]:
    found = [
        (_submission(match, node), node)
        for node in top
        if (match := NAME.fullmatch(node.name[:300]) or UNDERSCORED.fullmatch(node.name[:300]))
    ]
    # Brightspace does not document the number, so it is not trusted to make two names one student.
    names = Counter(student for student, _ in {(one.student, one.name) for one, _ in found})
    found = [
        (replace(one, student=f"{one.student} {one.name}") if names[one.student] > 1 else one, node)
        for one, node in found
    ]
    attempts = gather(((one.student, one.submitted_at), one, node) for one, node in found)
    if attempts:
        attempts[0].claims = [node for node in top if node.name == "index.html"]
    return attempts


def _submission(match: re.Match[str], node: Node) -> Submission:
    # Some sites put the student number or user name beside the name.
    between = "_" if match.re is UNDERSCORED else " - "
    parts = match["who"].split(between)
    number = next((part for part in parts if len(parts) > 1 and re.search(r"\d", part)), "")
    name = between.join(part for part in parts if part != number).replace("_", " ")
    time = written_time(match["time"])
    return Submission(
        student=match["id"],
        files=(),
        name=name,
        lms="brightspace",
        submitted_at=time,
        notes=() if time else (NO_TIME.format(match["time"]),),
        details=details(
            id=number, prefix=match["prefix"] + (between if node.kind == "file" else "/")
        ),
    )
