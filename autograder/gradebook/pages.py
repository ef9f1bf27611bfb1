"""Which students' feedback pages are out of date."""

from dataclasses import dataclass

from autograder.gradebook.database import Database


@dataclass(frozen=True, slots=True)
class Page:
    student: str
    name: str
    edits: int  # counts changes to anything that the page shows
    published_edits: int
    published_size: int

    @property
    def stale(self) -> bool:
        return self.edits != self.published_edits


class Pages:
    def __init__(self, db: Database) -> None:
        self.db = db

    def of(self, assignment: str) -> list[Page]:
        query = """SELECT student, page, edits, published_edits, published_size FROM grades
                   WHERE assignment = ?"""
        return [Page(*row) for row in self.db.run(query, assignment)]

    def stale_assignments(self) -> list[str]:
        query = "SELECT DISTINCT assignment FROM grades WHERE edits != published_edits"
        return self.db.column(query)

    def expire(self, assignment: str) -> None:
        self.db.run("UPDATE grades SET edits = edits + 1 WHERE assignment = ?", assignment)

    def published(self, assignment: str, sizes: list[tuple[Page, int]]) -> None:
        """A page that was edited again while it was being written stays stale."""
        if not sizes:
            return
        query = """UPDATE grades SET published_edits = ?, published_size = ?
                   WHERE assignment = ? AND student = ?"""
        with self.db.transaction():
            for page, size in sizes:
                self.db.run(query, page.edits, size, assignment, page.student)
