"""Moodle's "Download all submissions": `Ada Lovelace_5512_assignsubmission_file/hw1.ipynb`.

The flat form has `_` for the `/`. The number is the assignment's participant number, or for a
team the group's id; only a roster can tell which.
"""

import re

from autograder.submissions.downloads.attempt import Attempt, details, gather
from autograder.submissions.model import Submission
from autograder.submissions.tree import Node

# The default team has no number.
NAME = re.compile(
    r"(?P<name>.*?)_(?:(?P<id>[0-9]*)_)?assignsubmission_[a-z]+(?P<rest>_?)", re.DOTALL
)


def read(top: list[Node], assignment: str) -> list[Attempt]:
    found = [(_submission(match, node), node) for node in top if (match := NAME.match(node.name))]
    return gather((submission.student, submission, node) for submission, node in found)


def _submission(match: re.Match[str], node: Node) -> Submission:
    student = match["id"] or match["name"] or "Default team"
    # Versions differ in what comes before a file's name, and each takes back what it wrote.
    joint = "_" if node.kind == "file" else f"{match['rest']}/"
    ids = details(moodle=match["id"], joint=joint)
    return Submission(student, (), match["name"], "moodle", details=ids)
