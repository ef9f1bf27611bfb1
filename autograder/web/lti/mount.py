"""The tool's addresses, and who may reach each."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, abort, g, request, url_for
from werkzeug import Response

from autograder.course.catalogue import Course
from autograder.web.app import SAFETY_HEADERS
from autograder.web.auth import refuse_forgery
from autograder.web.blueprint import marking_blueprint
from autograder.web.lti import launch_pages, picker, registration, staff_pages, student_pages
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.queues import Queues, current_queues
from autograder.web.lti.sessions import require_session
from autograder.web.lti.tool import Tool, current_tool
from autograder.web.lti.uploads import RateLimit
from autograder.web.visitor import Visitor


def mount(app: Flask, out: Path, course: Course, url: str = "", workers: int = 1) -> Queues:
    """Returns the queues, for the caller to run."""
    tool = Tool(out, course, url)
    queues = Queues(tool, workers, app.extensions["publisher"])
    app.extensions |= {"lti": tool, "lti queues": queues, "lti uploads": RateLimit()}
    lti = Blueprint("lti", __name__, "static", template_folder="templates", url_prefix="/lti")
    lti.get("/jwks")(launch_pages.public_keys)
    lti.route("/login", methods=["GET", "POST"])(launch_pages.login)
    lti.post("/launch")(launch_pages.launch)
    lti.post("/choose")(picker.choose)
    lti.get("/register/<secret>")(registration.register)
    lti.register_blueprint(_student_blueprint(), url_prefix="/courses/<key>/work/<name>")
    lti.register_blueprint(_staff_blueprint(), url_prefix="/courses/<key>/staff")
    lti.after_request(_allow_the_frame)
    app.register_blueprint(lti)
    return queues


def _student_blueprint() -> Blueprint:
    pages = _course_blueprint("student")

    @pages.before_request
    def admit() -> None:
        name = (request.view_args or {})["name"]
        if g.session.is_staff and request.method == "POST":
            abort(403, "Only students can hand work in. Use your LMS's student view to try it.")
        if name not in (g.room.book.assignments() if g.session.is_staff else g.session.assignments):
            abort(403, "Open this assignment from your LMS.")
        g.outline = g.room.book.outline(name)

    pages.get("/")(student_pages.assignment)
    pages.post("/")(student_pages.upload)
    pages.get("/handout.zip")(student_pages.handout)
    pages.get("/feedback")(student_pages.feedback)
    pages.get("/attempts/<int(max=999999999):attempt>")(student_pages.receipt)
    pages.get("/attempts/<int(max=999999999):attempt>.ipynb")(student_pages.download)
    return pages


def _staff_blueprint() -> Blueprint:
    pages = _course_blueprint("staff")

    @pages.before_request
    def admit() -> None:
        if not g.session.is_staff:
            abort(403, "This page is for the course's instructors.")
        refuse_forgery(g.session.csrf_token)
        link = ("Release and LMS status", url_for("lti.staff.course"))
        g.visitor = Visitor(g.room.folder, g.session.name, g.session.csrf_token, links=(link,))

    @pages.after_request
    def send_changes(response: Response) -> Response:
        if request.method == "POST" and "visitor" in g:
            current_queues().passback.wake(g.room.folder)
        return response

    pages.get("/")(staff_pages.course)
    pages.post("/")(staff_pages.act)
    pages.route("/policy", methods=["GET", "POST"])(staff_pages.policy)
    pages.register_blueprint(marking_blueprint(), url_prefix="/marking")
    return pages


def _course_blueprint(name: str) -> Blueprint:
    """Pages that need a session for the course in their address."""
    pages = Blueprint(name, __name__)

    @pages.url_value_preprocessor
    def take_key(_endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.key = (values or {}).pop("key")

    @pages.url_defaults
    def give_key(_endpoint: str, values: dict[str, Any]) -> None:
        values.setdefault("key", g.get("key"))

    @pages.before_request
    def open_room() -> None:
        g.session = require_session(g.key)
        g.room = Classroom(current_tool().classroom_folder(g.key))

    @pages.teardown_request
    def close_room(_error: BaseException | None) -> None:
        if room := g.pop("room", None):
            room.book.close()

    return pages


def _allow_the_frame(response: Response) -> Response:
    """A page that shows anyone's work may be framed only by their LMS."""
    header = "Content-Security-Policy"
    response.headers[header] = (
        response.headers.get(header, SAFETY_HEADERS[header])
        .replace("frame-ancestors 'none'", f"frame-ancestors {' '.join(g.get('frames', '*'))}")
        .replace("form-action 'self'", "form-action " + g.get("forms_go_to", "'self'"))
    )
    return response
