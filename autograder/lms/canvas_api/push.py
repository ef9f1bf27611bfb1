"""Carry out a plan: scores in bulk jobs, which are safe to repeat; then comments, which are not."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import filelock

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.lms.canvas_api.client import Canvas, CanvasError
from autograder.lms.canvas_api.plan import EXCUSED, Change, is_posted, score_in, stamp
from autograder.lms.canvas_api.pull import Progress
from autograder.lms.outgoing import Report, page_of

JOB_SIZE = 200
JOB_SECONDS = 600.0
FAILURES_IN_A_ROW = 5


@contextmanager
def only_push(book: Gradebook) -> Iterator[None]:
    """Two pushes at once would each find the feedback absent, and each post it."""
    try:
        lock = filelock.FileLock(book.folder / "canvas-push.lock").acquire(timeout=0)
    except filelock.Timeout:
        raise UserError("Another push from this gradebook is under way.") from None
    with lock:
        yield


def push(
    canvas: Canvas, book: Gradebook, changes: list[Change], progress: Progress = iter
) -> Report:
    """Those in the report's `left_out` are the ones that failed."""
    report = Report()
    failed = _post_scores(canvas, [change for change in changes if change.post_score], report)
    in_a_row = 0
    for change in progress([one for one in changes if one.comment and one.user not in failed]):
        try:
            if in_a_row >= FAILURES_IN_A_ROW:
                raise CanvasError("Not tried, after so many failures.")
            _post_comment(canvas, book, change)
            in_a_row = 0
        except CanvasError as error:
            in_a_row += 1
            report.leave_out(change.grade, f"the feedback was not posted. {error}")
    return report


def _post_scores(canvas: Canvas, changes: list[Change], report: Report) -> set[int]:
    if not changes:
        return set()
    faults: dict[int, str] = {}
    for start in range(0, len(changes), JOB_SIZE):
        batch = changes[start : start + JOB_SIZE]
        try:
            _run_job(canvas, batch)
        except CanvasError as error:
            faults |= {change.user: str(error) for change in batch}
    # A job that failed may have done part of its work, so Canvas's own state decides.
    now = {
        int(one["user_id"]): score_in(one)
        for one in canvas.pages(f"{canvas.assignment}/submissions")
    }
    failed = [change for change in changes if now.get(change.user) != change.new]
    for change in failed:
        fault = faults.get(change.user, f"Canvas shows {now.get(change.user) or 'none'}.")
        report.leave_out(change.grade, f"the score was not posted. {fault}")
    return {change.user for change in failed}


def _run_job(canvas: Canvas, changes: list[Change]) -> None:
    data = {}
    for change in changes:
        field, value = ("excuse", "true") if change.new == EXCUSED else ("posted_grade", change.new)
        data[f"grade_data[{change.user}][{field}]"] = value
    job = canvas.call("POST", f"{canvas.assignment}/submissions/update_grades", data=data)
    deadline, polls = time.monotonic() + JOB_SECONDS, 0
    while job["workflow_state"] in ("queued", "running"):
        if time.monotonic() > deadline:
            raise CanvasError("Canvas is still working on it.")
        canvas.pause(min(polls, 2))
        polls += 1
        job = canvas.call("GET", f"{canvas.api}/progress/{int(job['id'])}")
    if job["workflow_state"] != "completed":
        raise CanvasError(f"Canvas's job failed: {canvas.quote(job.get('message') or 'no reason')}")


def _post_comment(canvas: Canvas, book: Gradebook, change: Change) -> None:
    page = page_of(book, change.grade)
    if not change.comment.endswith(stamp(page)):
        raise CanvasError("It has changed since the list was shown.")
    url = f"{canvas.assignment}/submissions/{change.user}"
    name = f"{change.grade.assignment}-feedback.html"
    file_id = canvas.upload(f"{url}/comments/files", name, page, "text/html")
    data = {"comment[text_comment]": change.comment, "comment[file_ids][]": file_id}
    if change.attempt:
        data["comment[attempt]"] = change.attempt
    try:
        canvas.call("PUT", url, repeatable=False, data=data)
    except CanvasError:
        # It may have arrived even so, and each repeat would add another.
        canvas.pause(1)
        there = canvas.call("GET", url, params={"include[]": "submission_comments"})
        if not is_posted(change.comment, there):
            raise
