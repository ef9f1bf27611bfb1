"""Keep `NAME/report.html` in step with the gradebook."""

import hashlib
from pathlib import Path

from filelock import FileLock

from autograder.gradebook.book import Gradebook
from autograder.reports.files import write_atomically, writing
from autograder.reports.insight import similarity
from autograder.reports.insight.authored import authored
from autograder.reports.publish import LOCK, design_digest

FILE_NAME = "report.html"


def write_report(book: Gradebook, name: str) -> Path:
    """Write the report unless it is up to date, and return its path."""
    path = book.folder / name / FILE_NAME
    with writing(path):
        with book.db.transaction(write=False):
            stamp = _stamp(book, name)
            if path.is_file() and path.read_bytes().endswith(stamp):
                return path
            from autograder.reports.insight.page import report_page  # Jinja is slow to import

            content = report_page(book, name) + stamp
        path.parent.mkdir(exist_ok=True)
        with FileLock(path.with_name(LOCK)):
            write_atomically(path, content)
    return path


def write_reports(book: Gradebook) -> None:
    for name in book.assignments():
        write_report(book, name)


def add_similarity(folder: Path, name: str) -> str:
    """Compare the class's code, put the findings in the report, and say what came of it."""
    with Gradebook.open(folder, strict=False) as book:
        if obstacle := similarity.obstacle(book, name):
            return f"The code was not compared. {obstacle}"
        similarity.compare_class(book, name)
        write_report(book, name)
        found = similarity.findings(book, name)["found"]
    return f"Pairs with similar code: {found}{', in the class report' if found else ''}."


def _stamp(book: Gradebook, name: str) -> bytes:
    """Changes with anything that the report shows."""
    query = "SELECT count(*), sum(edits), max(revision) FROM grades WHERE assignment = ?"
    outline = book.outline(name)
    shown = (
        tuple(book.db.run(query, name).fetchone()),
        outline,
        [book.marking.rubric(name, question.id) for question in outline.written],
        authored(book, name),
        similarity.findings(book, name).get("basis"),
        similarity.obstacle(book, name),
        design_digest(),
    )
    return f"\n<!-- {hashlib.sha256(ascii(shown).encode()).hexdigest()} -->\n".encode()
