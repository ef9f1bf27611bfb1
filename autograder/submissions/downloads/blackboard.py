"""Blackboard's assignment file download: `HW 1_alovelace_attempt_2026-03-02-14-05-09_hw1.ipynb`.

Each attempt also has a receipt, with the same stem and `.txt`.
"""

import os
import re
from datetime import datetime

from autograder.submissions.downloads.attempt import Attempt, details
from autograder.submissions.model import Submission
from autograder.submissions.tree import Node, small_text

# `attempt` may be translated, so the time stamp is the anchor.
NAME = re.compile(
    r"(?P<who>.+?_.+?)_[^\W\d_]+_(?P<stamp>\d{4}(?:-\d\d){5})(?:(?P<receipt>\.txt)|_.+)", re.DOTALL
)
RECEIPT_NAME = re.compile(
    r"[^:：\n]+[:：] *(?P<name>.*?) ?\((?P<login>[^()\n]+)\)\s*?$", re.MULTILINE
)


def read(top: list[Node], assignment: str) -> list[Attempt]:
    parsed = [(match, node) for node in top if (match := NAME.fullmatch(node.name[:300]))]
    people: dict[str, tuple[str, str]] = {}
    for match, node in parsed:
        line = RECEIPT_NAME.match(small_text(node)) if match["receipt"] else None
        if line and match["who"].endswith(f"_{line['login']}"):
            people[match["who"]] = (line["login"], line["name"])
    title = _title([match["who"] for match, _ in parsed], people)
    attempts: dict[tuple[str, str], Attempt] = {}
    for match, node in parsed:
        who, stamp = key = match["who"], match["stamp"]
        if key not in attempts:
            login, name = people.get(who, (who.removeprefix(title) or who, ""))
            ids = details(login=login)
            submission = Submission(login, (), name, "blackboard", _time(stamp), details=ids)
            attempts[key] = Attempt(submission, [])
        (attempts[key].claims if match["receipt"] else attempts[key].nodes).append(node)
    return list(attempts.values())


def _title(stems: list[str], people: dict[str, tuple[str, str]]) -> str:
    """The title with its `_`. Both it and a user name may hold more of them."""
    for who, (login, _) in people.items():
        return who.removesuffix(login)
    shared = os.path.commonprefix(stems)
    return shared[: shared.rfind("_") + 1]


def _time(stamp: str) -> datetime | None:
    try:
        return datetime.fromisoformat(f"{stamp[:10]}T{stamp[11:].replace('-', ':')}")
    except ValueError:
        return None
