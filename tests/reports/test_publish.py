import errno
import os
from pathlib import Path

import pytest

from autograder.errors import UserError
from autograder.judge.results import CellProblem, Verdict
from autograder.reports.grades_csv import text_cell
from autograder.reports.publish import publish
from autograder.reports.rich_text import markdown
from tests import made_up, sample
from tests.made_up import NAME, hand_in, mark, set_policy, verdict


@pytest.fixture
def book(tmp_path):
    with made_up.gradebook(tmp_path / "grading") as book:
        yield book


def published(book):
    publish(book, NAME)
    return list(made_up.read_grades(book.folder).values())


def page(book, student):
    publish(book, NAME)
    return (book.folder / NAME / "feedback" / book.grade(NAME, student).page).read_text()


def test_columns_and_empty_scores(book):
    hand_in(book, "007", verdict(gini=0.5, sandboxed=False))
    hand_in(book, "broken", Verdict("unreadable", "It is a PDF."))
    hand_in(book, "ours", Verdict("grader_error", "expected 0.125 in hidden_test"))
    rows = published(book)
    assert list(rows[0])[:8] == [
        *("student", "status", "score", "max_score"),
        *("gini", "prices", "residuals", "why_weight"),
    ]
    assert [list(row.values())[:8] for row in rows] == [
        ["007", "needs_marking", "4.5", "8", "0.5", "2", "2", ""],
        ["broken", "unreadable", "", "8", "", "", "", ""],
        ["ours", "grader_error", "", "8", "", "", "", ""],
    ]
    assert rows[0]["sandboxed"] == "no" and "without the sandbox" in page(book, "007")
    assert rows[1]["notes"] == "It is a PDF." and "It is a PDF." in page(book, "broken")
    assert "0.125" in rows[2]["notes"] and "0.125" not in page(book, "ours")


def test_feedback_says_what_happened_and_gives_nothing_away(book):
    problem = CellProblem(9, "while True:", "It was stopped after 30 seconds.")
    hand_in(book, "ada", verdict(gini=0, problems=(problem,)), late=True)
    set_policy(book, "late_percent_per_day = 25")
    mark(book, "ada", items=[0], comment="Say *why*.")
    book.adjust(
        NAME, "ada", "prices", who="Grace", score=1, reason="Suspicious.", comment="Ask me."
    )
    text = page(book, "ada")
    for shown in ("2 / 8", "late penalty of 2", "<code>gini</code> went wrong", "Cell 9"):
        assert shown in text
    assert "Say <em>why</em>." in text and "Ask me." in text
    assert "Suspicious" not in text
    assert sample.WARM_UP.question("why_weight").model_answer not in text


def test_no_name_becomes_a_path_a_formula_or_another_students_file(book):
    students = [
        "../../x",
        "=1+1",
        "a/b",
        "Ada",
        "ada",
        "Jos\u00e9",
        "Jose\u0301",
        "jose",
        "x" * 400,
    ]
    for student in [*students, "caf\udce9"]:
        hand_in(book, student, name="@SUM(A1)")
    rows = published(book)
    assert not any(cell.startswith(("=", "@")) for row in rows for cell in row.values())
    pages = list(book.folder.parent.rglob("*.html"))
    assert {path.parent for path in pages} == {book.folder / NAME / "feedback"}
    assert len({path.name.casefold() for path in pages}) == len(rows) == 10


@pytest.mark.parametrize("text", ["=A1", " +1", "-2", "@x", "\t=1", "a;=1", "＝1", "a\n=1"])
def test_text_that_a_spreadsheet_would_run_is_quoted(text):
    assert "'" in text_cell(text) and text_cell(text).replace("'", "") == text


def test_markdown_fetches_nothing_and_keeps_no_active_content():
    html = markdown(
        "<script>1</script> <img src=x onerror=1> [a](javascript:1) [b](/name) "
        "![c](https://example.invalid/c.png) [d](data:image/png;base64,AAAA) "
        r"$\operatorname{<script>1</script>}$ $\href{javascript:1}{e}$"
    )
    assert "<script" not in html and "href=" not in html and 'src="' not in html


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("$R^2$", "<msup><mi>R</mi><mn>2</mn></msup>"),
        ("$680 and $90", "$680 and $90"),
        ("if a<b and c>d", "a&lt;b and c&gt;d"),
        (r"$\text{a<b}$", "a&lt;b"),
        (r"$\frac{$", r"<code>\frac{</code>"),
        (r"$\def\a{\a\a}\a$", "<code>"),
        ('<img alt="A tree" src="data:image/svg+xml;base64,AA">', '<img alt="A tree" src="data:'),
        ("[" * 6000, "<pre>[[["),
    ],
    ids=lambda value: value[:20],
)
def test_markdown_shows_what_the_writer_meant(text, shown):
    assert shown in markdown(text)


def test_only_changed_or_damaged_pages_are_written_again(book):
    for student in ("changed", "cut", "gone", "same", "ignored"):
        hand_in(book, student)
    publish(book, NAME)
    folder = book.folder / NAME / "feedback"
    (folder / "cut.html").write_bytes(b"")
    (folder / "gone.html").unlink()
    (folder / "my-notes.html").write_text("<p>Mine.</p>")
    for path in folder.iterdir():
        os.utime(path, (0, 0))
    book.adjust(NAME, "changed", who="Grace", comment="Nice.")
    set_policy(book, '[assignments.warm-up]\nignore = ["ignored"]')
    publish(book, NAME)
    assert {path.stem: path.stat().st_mtime > 0 for path in folder.iterdir()} == {
        **{"changed": True, "cut": True, "gone": True},
        **{"same": False, "my-notes": False},
    }


def test_a_full_disk_leaves_the_old_files_whole(book, monkeypatch):
    hand_in(book, "ada")
    publish(book, NAME)
    before = {path: path.read_bytes() for path in (book.folder / NAME).rglob("*.*")}
    mark(book, "ada")

    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[:10])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch, pytest.raises(UserError, match="No space left"):
        patch.setattr(Path, "write_bytes", write_half)
        publish(book, NAME)
    assert {path: path.read_bytes() for path in (book.folder / NAME).rglob("*.*")} == before
    assert "8 / 8" in page(book, "ada")
