"""What a layout finds: whose work this is, and which files or folders hold it."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from autograder.submissions.model import Submission
from autograder.submissions.tree import Node


@dataclass(slots=True)
class Attempt:
    submission: Submission  # without its files, so far
    nodes: list[Node]  # where to look for notebooks
    claims: list[Node] = field(default_factory=list)  # more of the top level that is accounted for


def gather(pieces: Iterable[tuple[Hashable, Submission, Node]]) -> list[Attempt]:
    """One attempt for each key, described by its last piece."""
    attempts: dict[Hashable, Attempt] = {}
    for key, submission, node in pieces:
        attempt = attempts.setdefault(key, Attempt(submission, []))
        attempt.submission = submission
        attempt.nodes.append(node)
    return list(attempts.values())


def details(**values: str | None) -> tuple[tuple[str, str], ...]:
    return tuple((key, value) for key, value in values.items() if value)
