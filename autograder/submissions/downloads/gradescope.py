"""Gradescope's export: `submission_<id>/` folders beside `submission_metadata.yml`."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from autograder.errors import UserError
from autograder.submissions import limits
from autograder.submissions.downloads.attempt import Attempt, details
from autograder.submissions.model import Submission
from autograder.submissions.times import stamped_time
from autograder.submissions.tree import Node, child

METADATA = "submission_metadata.yml"
BULKY = (":results", ":history")  # earlier attempts are listed, but their files are not exported


def read(top: list[Node], assignment: str) -> list[Attempt]:
    metadata = child(top, METADATA, "file")
    if not metadata:
        return []
    nodes = {node.name: node for node in top}
    people = [
        (key, entry, person)
        for key, entry in _load(metadata).items()
        if isinstance(entry, dict)
        for person in _submitters(entry) or [{}]
    ]
    # Student numbers are typed in by hand, so two people can have the same.
    owners = Counter(sid for sid, _ in {(_get(p, "sid"), _get(p, "email")) for *_, p in people})
    attempts = []
    for key, entry, person in people:
        sid, email, name = (_get(person, field) for field in ("sid", "email", "name"))
        sid = sid if owners[sid] == 1 else ""
        submission = Submission(
            student=sid or email or name or key,
            files=(),
            name=name,
            lms="gradescope",
            submitted_at=stamped_time(_get(entry, "created_at")),
            problem="" if key in nodes else f"{METADATA} lists {key}, which the export lacks.",
            details=details(sis=sid, email=email, group=key if len(_submitters(entry)) > 1 else ""),
        )
        attempts.append(Attempt(submission, [nodes[key]] if key in nodes else [], [metadata]))
    return attempts


def _get(mapping: dict[str, Any], key: str) -> str:
    value = mapping.get(f":{key}", mapping.get(key))
    return value.strip() if isinstance(value, str) else ""


def _submitters(entry: dict[str, Any]) -> list[dict[str, Any]]:
    people = entry.get(":submitters", entry.get("submitters"))
    return [one for one in people if isinstance(one, dict)] if isinstance(people, list) else []


def _load(metadata: Node) -> dict[str, Any]:
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        events = yaml.parse(metadata.read(limits.UNPACKED_BYTES), loader)
        start = next(event for event in events if isinstance(event, yaml.NodeEvent))
        document = _build(start, events, {})
    except (yaml.YAMLError, StopIteration, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise UserError(f"{METADATA} is damaged. Export the submissions from Gradescope again.")
    return document


def _build(event: Any, events: Iterator[Any], anchors: dict[str, Any]) -> Any:
    """YAML with every value as text, dropping the test results that are most of its size."""
    import yaml

    if isinstance(event, yaml.AliasEvent):
        return anchors.get(event.anchor)
    value: Any
    if isinstance(event, yaml.ScalarEvent):
        value = "" if not event.style and event.value in ("~", "null") else event.value
    else:
        value = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            value.append(_build(inner, events, anchors))
        if isinstance(event, yaml.MappingStartEvent):
            pairs = zip(value[::2], value[1::2], strict=True)
            value = {key: item for key, item in pairs if isinstance(key, str) and key not in BULKY}
    if event.anchor:
        anchors[event.anchor] = value
    return value
