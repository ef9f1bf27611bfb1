"""Bring `grades.csv` and the feedback pages in step with the gradebook."""

import hashlib
import os
from pathlib import Path

from filelock import FileLock

from autograder.gradebook.book import Gradebook
from autograder.gradebook.page_names import page_key
from autograder.reports.files import UNFINISHED, write_atomically, writing
from autograder.reports.grades_csv import grades_csv

ROOM = Path(__file__).parent
LOCK = ".publish.lock"
OUR_MARK = b'<meta name="generator" content="Treegrade">'


def publish(book: Gradebook, assignment: str) -> None:
    """Write only what has changed or gone. Safe to interrupt, and to run twice at once."""
    outline = book.outline(assignment)
    folder = book.folder / assignment
    with writing(folder):
        (folder / "feedback").mkdir(parents=True, exist_ok=True)
        with FileLock(folder / LOCK):
            for draft in folder.glob(f"**/{UNFINISHED}*"):
                draft.unlink(missing_ok=True)
            write_atomically(folder / "grades.csv", grades_csv(outline, book.grades(assignment)))
            _publish_feedback(book, assignment, folder / "feedback")


def publish_changes(book: Gradebook) -> None:
    """Publish each assignment that has changed, as all do after an edit of the policy."""
    for assignment in book.pages.stale_assignments():
        publish(book, assignment)


def _publish_feedback(book: Gradebook, assignment: str, folder: Path) -> None:
    on_disk = {page_key(entry.name): entry for entry in os.scandir(folder)}
    design, design_key = design_digest(), f"page design of {assignment}"
    redesigned = book.db.setting(design_key) != design
    written = []
    for page in book.pages.of(assignment):
        entry = on_disk.pop(page_key(page.name), None)
        intact = entry is not None and entry.stat().st_size == page.published_size
        if redesigned or page.stale or not intact:
            # Jinja and Markdown take longer to import than a run with nothing to do takes in all.
            from autograder.reports.feedback import feedback_page

            with book.db.transaction(write=False):
                grade = book.grade(assignment, page.student)
                content = feedback_page(book, grade) if grade else b""
            if content:
                write_atomically(folder / page.name, content)
                written.append((page, len(content)))
    book.pages.published(assignment, written)
    if redesigned:
        book.db.set_setting(design_key, design)
    for entry in on_disk.values():
        if entry.name.endswith(".html") and OUR_MARK in Path(entry).read_bytes()[:1000]:
            os.unlink(entry)


def design_digest() -> str:
    """Changes when an upgrade changes how a page looks."""
    sources = sorted([*ROOM.glob("**/*.py"), *ROOM.glob("**/templates/*.*")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
