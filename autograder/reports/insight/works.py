"""Separate pieces of work. A team's members share one, which is one observation and no copy."""

from collections.abc import Iterator

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade


def works(book: Gradebook, name: str) -> Iterator[tuple[int, Grade]]:
    """Each attempt that counts and was judged, with the grade of the first student on it."""
    seen: set[int | str] = set()
    for grade in book.grades(name):
        if grade.attempt is None or grade.raw_score is None:
            continue
        owners: set[int | str] = {grade.attempt, grade.details.get("group") or grade.attempt}
        if seen.isdisjoint(owners):
            yield grade.attempt, grade
        seen |= owners
