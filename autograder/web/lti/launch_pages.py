"""Where the LMS sends people: the login, and the launch that lets them in."""

from typing import Any
from urllib.parse import urlencode

from flask import abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from autograder.batch.run import adopt
from autograder.course.catalogue import Course
from autograder.course.quiz.forms import MAX_FORMS
from autograder.web.lti import cookies, picker, sessions
from autograder.web.lti.claims import MARKERS, Launch, is_student, text
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.handshake import NOT_REGISTERED, refusal, start_login, verify_launch
from autograder.web.lti.queues import current_queues
from autograder.web.lti.roster import WHO, enrol, request_roster
from autograder.web.lti.tool import current_tool

PROBE = "cookie_check"


def public_keys() -> dict[str, Any]:
    return current_tool().public_keys


def login() -> ResponseReturnValue:
    """In a frame, first see whether cookies work: some LMSs let a login be finished only once."""
    tool, given = current_tool(), request.values.to_dict()
    if not tool.platforms.find(given.get("iss", ""), given.get("client_id") or None):
        abort(403, NOT_REGISTERED)
    if request.headers.get("Sec-Fetch-Dest") not in ("iframe", "frame") or cookies.read(PROBE):
        return start_login(tool)
    if given.pop(PROBE, None):
        g.forms_go_to = "*"  # browsers apply this to the LMS's redirects too
        return render_template("lti/new_window.html", fields=given)
    cookies.write(PROBE, "1", 300)
    return redirect(f"{url_for('.login')}?{urlencode(given | {PROBE: 1})}", 303)


def launch() -> ResponseReturnValue:
    tool = current_tool()
    launch = verify_launch(tool)
    is_staff, key = bool(launch.roles & MARKERS), launch.classroom_key
    if launch.picking and not (is_staff or "ContentDeveloper" in launch.roles):
        abort(403, "Only the course's staff can choose an assignment.")
    if not (launch.picking or is_staff or is_student(launch.roles)):
        abort(403, "Only this course's students and instructors can open this.")
    name = "" if launch.picking else _assignment(tool.course, launch, is_staff)
    with Classroom(tool.classroom_folder(key), create=True) as room, room.db.transaction():
        if not room.use_nonce(launch.body["nonce"]):
            raise refusal("It has been used before")
        room.note_course(launch)
        request_roster(room)
        if name:
            _offer(tool.course, room, launch, name)
    current_queues().changed(room.folder)
    if launch.picking:
        return picker.choices(launch)
    sessions.sign_in(launch, name)
    if not name:
        return redirect(url_for(".staff.course", key=key), 303)
    page = ".staff.marking.class_table" if is_staff else ".student.assignment"
    return redirect(url_for(page, key=key, name=name), 303)


def _assignment(course: Course, launch: Launch, is_staff: bool) -> str:
    name = text(launch.claim("custom").get("assignment"))
    if name not in course.names() and (name or not is_staff):
        which = f"`{name}`, which this server does not have" if name else "no assignment"
        abort(404, f"This link names {which}. The instructor needs to choose its content again.")
    return name


def _offer(course: Course, room: Classroom, launch: Launch, name: str) -> None:
    book, person = room.book, launch.person
    if name not in book.assignments():
        adopt(book, course, name, WHO)
    room.note_column(launch, name)
    if not is_student(launch.roles):
        return
    enrol(room, person)
    if course.is_quiz(name) and book.people.dealt_form(name, person.student) is None:
        pick = picker.read_pick(launch.claim("custom").get("pick"))
        form = course.dealt_form(name, f"{room.folder.name} {person.student}", MAX_FORMS, pick)
        book.people.deal(name, [], {person.student: form}, WHO)
