"""One student's work: results, overrides, history and the notebook."""

import io
from typing import Any

from flask import abort, g, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from autograder.errors import UserError
from autograder.gradebook.model import WHOLE, Adjustment, Grade
from autograder.reports.changes import describe_change
from autograder.reports.feedback import feedback_page
from autograder.reports.sections import sections
from autograder.submissions.notebook import Unreadable, read_notebook
from autograder.submissions.outputs import read_outputs
from autograder.web.forms import seen_version, status_of, typed_number, typed_text

# Markdown is slow to render, and pages are slow to load: characters of a notebook for each.
MARKDOWN_ALLOWANCE = 200_000
SOURCE_ALLOWANCE = 2_000_000


def submission(name: str) -> ResponseReturnValue:
    grade = _grade(name)
    if request.method != "POST":
        return _submission_page(grade)
    question = request.form["question"]
    try:
        g.book.adjust(
            *(name, grade.student, question),
            who=g.visitor.name,
            score=typed_number("score"),
            reason=typed_text("reason"),
            comment=typed_text("comment"),
            version=seen_version(),
            extra_credit="extra_credit" in request.form,
        )
    except UserError as error:
        return _submission_page(_grade(name), str(error)), status_of(error)
    anchor = f"q-{question}" if question else None
    return redirect(url_for(".submission", name=name, id=grade.student, _anchor=anchor), 303)


def feedback(name: str) -> bytes:
    return feedback_page(g.book, _grade(name))


def notebook(name: str, attempt: int) -> str:
    """With no name on it, for blind marking."""
    return render_template("notebook.html", **_cells(_stored_notebook(name, attempt)))


def download(name: str, attempt: int) -> Response:
    content = io.BytesIO(_stored_notebook(name, attempt))
    file_name = f"{name}-{attempt}.ipynb"
    return send_file(content, "application/octet-stream", True, file_name)


def _grade(name: str) -> Grade:
    return g.book.grade(name, request.args.get("id", "")) or abort(404, "There is no such student.")


def _stored_notebook(name: str, attempt_id: int) -> bytes:
    attempt = g.book.attempts.get(attempt_id)
    stored = attempt and attempt.assignment == name and g.book.attempts.notebook(attempt_id)
    return stored[1] if stored else abort(404, "There is no such notebook.")


def _submission_page(grade: Grade, problem: str = "") -> str:
    book, name = g.book, grade.assignment
    verdict = book.attempts.verdict(grade.attempt) if grade.attempt else None
    stored = book.attempts.notebook(grade.attempt) if grade.attempt else None
    history = reversed(book.history(name, grade.student))
    return render_template(
        "submission.html",
        grade=grade,
        verdict=verdict,
        sections=sections(book, grade, verdict, everything=True),
        whole=book.adjustments(name, grade.student).get(WHOLE, Adjustment()),
        attempts=book.attempts.of(name, grade.student),
        history=[(change, describe_change(change.before, change.after)) for change in history],
        problem=problem,
        **(_cells(stored[1]) if stored else {"cells": [], "unreadable": ""}),
    )


def _cells(content: bytes) -> dict[str, Any]:
    try:
        pairs = zip(read_notebook(content), read_outputs(content), strict=True)
    except Unreadable as error:
        return {"cells": [], "unreadable": str(error)}
    cells, markdown_left, source_left = [], MARKDOWN_ALLOWANCE, SOURCE_ALLOWANCE
    for cell, outputs in pairs:
        source = cell.source if len(cell.source) <= source_left else "[Too long to show.]"
        as_markdown = cell.kind == "markdown" and len(source) <= markdown_left
        markdown_left -= len(source) * as_markdown
        source_left -= len(source)
        cells.append((source, as_markdown, cell.id.endswith("-answer"), outputs))
    return {"cells": cells, "unreadable": ""}
