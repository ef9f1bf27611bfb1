"""Note which quiz forms were released, and to whom, before there is anything to grade."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from autograder.gradebook.book import FILE_NAME, Gradebook, local_user


def record_release(
    folder: Path, assignment: str, forms: Iterable[str], dealt: Mapping[str, str]
) -> None:
    with Gradebook.open(folder, create=True, strict=False) as book:
        book.people.deal(assignment, forms, dealt, local_user())


def dealt_forms(folder: Path, assignment: str) -> dict[str, str]:
    if not (folder / FILE_NAME).exists():
        return {}
    with Gradebook.open(folder, strict=False) as book:
        return book.people.dealt_forms(assignment)
