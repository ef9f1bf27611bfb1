"""A student's pages. Until release they show nothing that depends on a hidden case."""

import io
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

from flask import abort, current_app, g, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.exceptions import RequestEntityTooLarge

from autograder.course.catalogue import Course
from autograder.course.handout import handout_files
from autograder.gradebook.model import Attempt
from autograder.judge.results import CaseResult, Verdict
from autograder.reports.feedback import feedback_page
from autograder.reports.files import zip_bytes
from autograder.submissions.limits import MB
from autograder.web.auth import refuse_forgery
from autograder.web.lti import uploads
from autograder.web.lti.claims import text
from autograder.web.lti.queues import current_queues
from autograder.web.lti.tool import current_tool

REFRESH_SECONDS = 3


@dataclass(frozen=True)
class PublicResult:
    heading: str
    cases: list[CaseResult]
    written: bool | None = None  # whether a written answer was found; None for other questions


def assignment(name: str, problem: str = "") -> str:
    attempts, terms = _attempts(name), g.room.terms(name, g.session.user)
    return render_template(
        "lti/assignment.html",
        terms=terms,
        attempts=attempts,
        used=uploads.used(attempts),
        grade=g.room.book.grade(name, g.session.user) if terms.sees_results else None,
        problem=problem,
        max_bytes=uploads.MAX_BYTES,
        too_large=uploads.TOO_LARGE,
    )


def upload(name: str) -> ResponseReturnValue:
    now = datetime.now(UTC)
    try:
        current_app.extensions["lti uploads"].count((g.key, g.session.user))
        attempt = uploads.hand_in(current_tool().course, g.room, g.session, name, _file(), now)
    except uploads.Refused as refusal:
        return assignment(name, str(refusal)), refusal.status
    current_queues().grading.wake(g.room.folder)
    return redirect(url_for(".receipt", name=name, attempt=attempt), 303)


def receipt(name: str, attempt: int) -> ResponseReturnValue:
    mine = _own(name, attempt)
    verdict = g.room.book.attempts.verdict(attempt)
    graded = verdict if verdict and verdict.status == "graded" else None
    page = render_template(
        "lti/receipt.html",
        attempt=mine,
        number=_attempts(name).index(mine) + 1,
        terms=g.room.terms(name, g.session.user, mine.submitted_at),
        ahead=g.room.db.value(
            "SELECT count(*) FROM attempts WHERE result IS NULL AND id < ?", attempt
        ),
        reason=verdict.reason if verdict and verdict.status == "unreadable" else "",
        problems=graded.problems if graded else (),
        results=_public_results(name, graded) if graded else (),
    )
    waits = {"pending": REFRESH_SECONDS, "grader_error": 10 * REFRESH_SECONDS}
    return page, {"Refresh": str(waits[mine.status])} if mine.status in waits else {}


def download(name: str, attempt: int) -> Response:
    stored = g.room.book.attempts.notebook(_own(name, attempt).id) or abort(404)
    return send_file(io.BytesIO(stored[1]), "application/octet-stream", True, f"{name}.ipynb")


def handout(name: str) -> Response:
    form = g.room.book.people.dealt_form(name, g.session.user) or ""
    archive = io.BytesIO(_handout_zip(current_tool().course, name, form))
    return send_file(archive, "application/zip", True, f"{name}.zip")


def feedback(name: str) -> bytes:
    grade = g.room.book.grade(name, g.session.user)
    if not (grade and g.room.terms(name, g.session.user).sees_results):
        abort(403, "Your grade has not been released yet.")
    return feedback_page(g.room.book, grade)


def _attempts(name: str) -> list[Attempt]:
    return g.room.book.attempts.of(name, g.session.user)


def _own(name: str, attempt: int) -> Attempt:
    mine = (one for one in _attempts(name) if one.id == attempt)
    return next(mine, None) or abort(404, "You have no such attempt.")


def _file() -> tuple[str, bytes]:
    request.max_content_length = uploads.MAX_BYTES + MB
    try:
        refuse_forgery(g.session.csrf_token)
    except RequestEntityTooLarge:
        raise uploads.Refused(uploads.TOO_LARGE, 413) from None
    if not (file := request.files.get("notebook")):
        raise uploads.Refused("Choose your notebook first.")
    return text(file.filename), file.read()


def _public_results(name: str, verdict: Verdict) -> list[PublicResult]:
    """A question's score, outcome and message all reflect hidden cases, so none is passed on."""
    public = {q.question: [case for case in q.cases if not case.hidden] for q in verdict.questions}
    # A quiz form numbers its own questions.
    asked = current_tool().course.assignment(name, verdict.form).questions
    return [
        PublicResult(
            f"{question.number} {question.title}",
            public.get(question.id, []),
            bool(verdict.written.get(question.id)) if question.kind == "written" else None,
        )
        for question in asked
    ]


@lru_cache(maxsize=16)
def _handout_zip(course: Course, name: str, form: str) -> bytes:
    files = handout_files(course.assignment(name, form))
    return zip_bytes((f"{name}/{path}", content) for path, content in files.items())
