"""The instructor's own pages for an LMS course: release, the queues and the policy."""

from collections import Counter
from typing import Any

from flask import abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from autograder.batch.run import adopt
from autograder.gradebook import policy_file
from autograder.gradebook.database import now
from autograder.reports.files import write_atomically
from autograder.web.forms import typed_text
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.platforms import short_digest
from autograder.web.lti.queues import current_queues
from autograder.web.lti.roster import request_roster, roster_is_wanted
from autograder.web.lti.scores import deliveries
from autograder.web.lti.tool import current_tool

MAX_LISTED = 20


def course() -> str:
    room, queues = g.room, current_queues()
    return render_template(
        "lti/course.html",
        assignments=[_progress(room, name) for name in room.book.assignments()],
        students=len(room.book.people.roster()),
        fetching=roster_is_wanted(room),
        grading_problem=queues.grading.problems.get(room.folder),
        passback_problem=queues.passback.problems.get(room.folder),
        roster_problem=queues.rosters.problems.get(room.folder),
    )


def act() -> ResponseReturnValue:
    room, name = g.room, request.form.get("name", "")
    with room.db.transaction():
        match request.form["action"], name in room.book.assignments():
            case "release", True:
                room.set(f"released {name}", now())
                room.set(f"released by {name}", g.session.name)
            case "withhold", True:
                room.set(f"released {name}", "")
            case "regrade", True:
                adopt(room.book, current_tool().course, name, g.session.name)
                room.set(f"regrade {name}", "yes")
            case "send", True:
                query = """UPDATE lti_scores SET retry_at = 0
                           WHERE link IN (SELECT link FROM lti_columns WHERE assignment = ?)"""
                room.db.run(query, name)
            case "forget", True:
                room.forget_column(request.form["link"])
            case "roster", _:
                request_roster(room, even_if_fresh=True)
            case _:
                abort(400)
        room.touch()
    current_queues().changed(room.folder, despite_trouble=True)
    return redirect(url_for(".course", _anchor=name or None), 303)


def policy() -> ResponseReturnValue:
    path = g.room.folder / policy_file.FILE_NAME
    saved = path.read_text("utf-8-sig", "replace") if path.exists() else ""
    if request.method != "POST":
        return _policy_page(saved, saved)
    typed = typed_text("policy")
    if request.form["seen"] != short_digest(saved):
        problem = "Someone changed the policy meanwhile. Saving again replaces their changes."
        return _policy_page(typed, saved, problem), 409
    try:
        _check_policy(g.room, typed)
    except policy_file.PolicyError as error:
        return _policy_page(typed, saved, str(error)), 400
    with g.room.db.transaction():  # or the next thread to open the gradebook gets the credit
        write_atomically(path, typed.encode())
        g.room.book.adopt_policy(g.session.name)
    return redirect(url_for(".course"), 303)


def _policy_page(shown: str, saved: str, problem: str = "") -> str:
    return render_template(
        "lti/policy.html",
        text=shown,
        seen=short_digest(saved),
        problem=problem,
        roster=g.room.book.people.roster(),
    )


def _check_policy(room: Classroom, text: str) -> None:
    new, course = policy_file.parse_policy(text), current_tool().course
    used = room.book.assignments()
    policy_file.check_names(new, [*course.names(), *used])
    for name in new.assignments:
        outline = room.book.outline(name) if name in used else course.assignment(name)
        policy_file.check_questions(new, outline)


def _progress(room: Classroom, name: str) -> dict[str, Any]:
    book, rules = room.book, room.book.policy().rules(name)
    scores = list(deliveries(room, name)) if room.is_released(name) else []
    failed = [one for one in scores if one.state == "failed"]
    ids = {value for entry in book.people.roster(name) for _, value in entry.ids}
    query = """SELECT coalesce(nullif(error, ''), json_extract(result, '$.reason')) FROM attempts
               WHERE assignment = ? AND result IS NOT NULL AND fingerprint = ''"""
    return {
        "outline": book.outline(name),
        "rules": rules,
        "strangers": sorted(rules.students_named - ids),
        "statuses": Counter("waiting" if one.pending else one.status for one in book.grades(name)),
        "ungraded": len(book.attempts.pending(name)),
        "errors": Counter(room.db.column(query, name)).most_common(MAX_LISTED),
        "outdated": len(current_queues().grading.outdated(room, name)),
        "scores": Counter(one.state for one in scores),
        "failed": failed[:MAX_LISTED],
        "failing_links": sorted({one.link for one in failed}),
        "columns": room.columns(name),
    }
