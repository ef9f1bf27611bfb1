"""The folder that `treegrade canvas pull` writes: a folder for each attempt, and a list of them."""

import json
from datetime import datetime

from autograder.errors import UserError
from autograder.submissions import limits
from autograder.submissions.downloads.attempt import Attempt
from autograder.submissions.model import Submission
from autograder.submissions.tree import Node, child

MANIFEST = "canvas-pull.json"


def read(top: list[Node], assignment: str) -> list[Attempt]:
    manifest = child(top, MANIFEST, "file")
    if not manifest:
        return []
    folders = {node.name: node for node in top}
    try:
        attempts = [
            Attempt(_submission(entry), [folders[entry["folder"]]] if entry["folder"] else [])
            for entry in json.loads(manifest.read(limits.TABLE_BYTES))["attempts"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UserError(
            f"{MANIFEST} does not agree with its folder. Run `treegrade canvas pull` again."
        ) from None
    if not attempts:
        raise UserError("Nothing has been pulled from Canvas yet. Run `treegrade canvas pull`.")
    # What an interrupted pull left behind is not yet anyone's work.
    attempts[0].claims = [manifest, *(node for node in top if node.name.startswith("user-"))]
    return attempts


def _submission(entry: dict) -> Submission:
    return Submission(
        student=str(entry["student"]),
        files=(),
        name=str(entry["name"]),
        lms="canvas",
        submitted_at=datetime.fromisoformat(entry["submitted_at"]),
        late=bool(entry["late"]),
        problem=str(entry["problem"]),
        details=tuple((key, str(value)) for key, value in entry["details"].items()),
    )
