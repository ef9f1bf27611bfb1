"""Compare the gradebook with Canvas, to find what a push would change. Nothing is posted here."""

import hashlib
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.lms import outgoing
from autograder.lms.canvas_api.client import Canvas
from autograder.lms.outgoing import Choices, Report, page_of
from autograder.submissions.roster import RosterEntry
from autograder.wording import number

Json = dict[str, Any]
EXCUSED = "excused"
# Each comment ends with a digest of its page, so Canvas itself records what has been posted.
STAMP = re.compile(r"\(Feedback [0-9a-f]{10}\)")


@dataclass(frozen=True)
class Change:
    user: int
    grade: Grade
    old: str  # a number, EXCUSED, or "" for none
    new: str
    post_score: bool
    comment: str  # empty if Canvas has this feedback already
    attempt: int | None  # Canvas's latest, where the student looks for comments

    def __str__(self) -> str:
        score = (self.old or "no grade") + (f" -> {self.new}" if self.post_score else " (stays)")
        return f"{outgoing.label(self.grade)}: {score}{', with feedback' if self.comment else ''}"


@dataclass
class Plan(Report):
    title: str = ""
    changes: list[Change] = field(default_factory=list)
    unchanged: int = 0


def make_plan(canvas: Canvas, book: Gradebook, name: str, choices: Choices) -> Plan:
    plan = Plan()
    grades = outgoing.read_grades(book, name, plan)
    assignment = canvas.call("GET", canvas.assignment)
    plan.title = canvas.quote(assignment.get("name"))
    _check(assignment, plan)
    include = {"include[]": ["user", "group", "submission_comments"]}
    listing = canvas.pages(f"{canvas.assignment}/submissions", **include)
    there = list({one["user_id"]: one for one in listing}.values())  # pages can overlap
    anonymous = {f"anon_{one.get('anonymous_id')}": str(one["user_id"]) for one in there}
    grades = [_unmasked(grade, anonymous) for grade in grades]
    listed = [_entry(row, submission) for row, submission in enumerate(there)]
    pairs = outgoing.pair_up(book, grades, listed, "in this Canvas assignment", plan)
    teams: dict[object, list[Change]] = defaultdict(list)
    for submission, (_, grade) in zip(there, pairs, strict=True):
        change = _change(book, grade, submission, assignment, choices, plan)
        teams[_team(assignment, submission, change)].append(change)
    for changes in teams.values():
        agreed = len({change.new for change in changes} - {""}) <= 1
        for change in changes:
            if agreed and (change.post_score or change.comment):
                plan.changes.append(change)
            elif outgoing.label(change.grade) in plan.left_out:
                continue
            elif agreed:
                plan.unchanged += 1
            else:
                reason = "scores differ within their group, and Canvas gives a group one grade"
                plan.leave_out(change.grade, reason)
    return plan


def score_in(submission: Json) -> str:
    """As it was entered: `score` is what is left after Canvas's own late policy."""
    if submission.get("excused"):
        return EXCUSED
    score = submission.get("entered_score", submission.get("score"))
    return "" if score is None else number(round(score, 2))


def is_posted(comment: str, submission: Json) -> bool:
    """Whether the latest feedback from Treegrade on this submission is this comment's."""
    comments = sorted(submission.get("submission_comments") or [], key=lambda one: one["id"])
    stamps = [
        stamp
        for one in comments
        if one.get("author_id") != submission["user_id"]
        for stamp in STAMP.findall(one.get("comment") or "")
    ]
    return stamps[-1:] == STAMP.findall(comment)[-1:]


def stamp(page: bytes) -> str:
    return f"(Feedback {hashlib.sha256(page).hexdigest()[:10]})"


def _change(
    book: Gradebook, grade: Grade, submission: Json, assignment: Json, choices: Choices, plan: Plan
) -> Change:
    old = new = score_in(submission)
    held = outgoing.why_held(grade, choices, has_grade=bool(old))
    conflict = _conflict(book, grade, submission)
    if held or conflict:
        plan.leave_out(grade, conflict or held)
    elif grade.excused:
        new = EXCUSED
    else:
        new = number(outgoing.points(grade, assignment.get("points_possible"), choices, plan))
    # After a resubmission, Canvas asks for the grade again even where it is the same.
    stale = submission.get("grade_matches_current_submission") is False and new != EXCUSED
    return Change(
        int(submission["user_id"]),
        grade,
        old,
        new,
        post_score=not (held or conflict) and (old != new or stale),
        # A student whose file could not be read gets no score, but is told why.
        comment="" if conflict or (held and old) else _comment(book, grade, submission),
        attempt=submission.get("attempt"),
    )


def _team(assignment: Json, submission: Json, change: Change) -> object:
    """The same for all whom Canvas would give the same grade."""
    apart = assignment.get("grade_group_students_individually") or change.new == EXCUSED
    group = assignment.get("group_category_id") and (submission.get("group") or {}).get("id")
    return ("group", group) if group and not apart else change.user


def _check(assignment: Json, plan: Plan) -> None:
    if assignment.get("published") is False:
        raise UserError(f"Publish `{plan.title}` in Canvas first: until then it takes no grades.")
    if assignment.get("grading_type") in ("pass_fail", "not_graded", "gpa_scale"):
        raise UserError(f"`{plan.title}` takes no points. Set it to display its grade as points.")
    if assignment.get("moderated_grading") and not assignment.get("grades_published"):
        raise UserError(f"`{plan.title}` is moderated, so Canvas takes no final grades yet.")
    if not assignment.get("post_manually"):
        plan.note("Canvas posts this assignment's grades automatically: students see them at once.")


def _entry(row: int, submission: Json) -> RosterEntry:
    user = submission.get("user") or {}
    ids = {
        "canvas": submission["user_id"],
        "sis": user.get("sis_user_id"),
        "login": user.get("login_id"),
    }
    known = tuple((kind, str(value)) for kind, value in ids.items() if value)
    name = user.get("sortable_name") or user.get("name") or ""
    group = (submission.get("group") or {}).get("name") or ""
    return RosterEntry(str(submission["user_id"]), name, known, group, rows=(row,))


def _unmasked(grade: Grade, anonymous: dict[str, str]) -> Grade:
    user = anonymous.get(grade.student) if grade.lms == "canvas" else None
    return replace(grade, details=grade.details | {"canvas": user}) if user else grade


def _conflict(book: Gradebook, grade: Grade, submission: Json) -> str:
    if grade.excused:
        return ""
    if submission.get("excused"):
        return "is excused in Canvas"
    if grade.penalty and submission.get("points_deducted"):
        return "would pay for lateness twice: Canvas has a late policy too"
    if submission.get("submitted_at") and not _seen(book, grade, submission):
        return "has work in Canvas that has not been graded here; pull and grade again"
    return ""


def _seen(book: Gradebook, grade: Grade, submission: Json) -> bool:
    counted = book.attempts.get(grade.attempt) if grade.attempt else None
    if not counted or counted.lms != "canvas":
        return grade.status != "missing"
    attempts = book.attempts.of(grade.assignment, counted.student)
    time = datetime.fromisoformat(submission["submitted_at"])
    uploads = {str(one["id"]) for one in submission.get("attachments") or []}
    ours = {one.details.get("attachment") for one in attempts if not one.submitted_at}
    return any(one.submitted_at == time for one in attempts) or bool(
        ours and (None in ours or uploads & ours)
    )


def _comment(book: Gradebook, grade: Grade, submission: Json) -> str:
    if not outgoing.has_feedback(grade):
        return ""
    lines = [grade.reason] if grade.reason else []
    if grade.score is not None:
        lines.append(f"{grade.score:g} out of {grade.max_score:g}.")
    lines += [grade.comment, f"The attached page has the details. {stamp(page_of(book, grade))}"]
    comment = "\n".join(filter(None, lines))
    return "" if is_posted(comment, submission) else comment
