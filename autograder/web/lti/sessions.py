"""Who a launch let in, kept in one signed cookie for each course."""

import re
import secrets
from dataclasses import dataclass

from flask import abort, g, request
from itsdangerous import BadData

from autograder.web.lti import cookies
from autograder.web.lti.claims import MARKERS, Launch
from autograder.web.lti.tool import current_tool

HOURS = 12
PREFIX = "course-"
ORIGIN = re.compile(r"https?://[A-Za-z0-9.-]+(:[0-9]+)?(?=[/?#]|$)")
SIGNED_OUT = "You are not signed in to this course any more. Open the assignment from your LMS."


@dataclass(frozen=True)
class Session:
    classroom: str
    issuer: str
    client_id: str
    user: str
    name: str
    is_staff: bool
    assignments: list[str]  # those that the LMS has let them open
    frames: list[str]
    csrf_token: str


def origin(url: object) -> str:
    match = ORIGIN.match(str(url))
    return match[0] if match else ""


def framing_sites(launch: Launch) -> list[str]:
    """The issuer is not enough: every hosted Canvas has the same one."""
    urls = (
        launch.platform.issuer,
        launch.platform.login_url,
        *launch.platform.frames,
        request.headers.get("Origin"),
        launch.claim("launch_presentation").get("return_url"),
        launch.picking.get("deep_link_return_url"),
    )
    return sorted(set(filter(None, map(origin, urls))))


def sign_in(launch: Launch, assignment: str) -> None:
    person, key = launch.person, launch.classroom_key
    earlier = None
    for name in cookies.names():
        if name.startswith(PREFIX):
            other = _load(name)
            # On a shared computer, whoever was here before is signed out.
            if not other or (other.issuer, other.user) != (launch.platform.issuer, person.student):
                cookies.delete(name)
            elif other.classroom == key:
                earlier = other
    session = Session(
        *(key, launch.platform.issuer, launch.platform.client_id),
        *(person.student, person.name or person.student),
        is_staff=bool(launch.roles & MARKERS),
        assignments=sorted({assignment, *(earlier.assignments if earlier else ())}),
        frames=framing_sites(launch),
        csrf_token=earlier.csrf_token if earlier else secrets.token_urlsafe(32),
    )
    cookies.write(PREFIX + key, current_tool().signer("session").dumps(vars(session)))


def require_session(key: str) -> Session:
    session = _load(PREFIX + key)
    if not session or session.classroom != key:
        abort(403, SIGNED_OUT + " Nothing was saved." * (request.method == "POST"))
    if not current_tool().platforms.find(session.issuer, session.client_id):
        abort(403, "Your LMS is no longer registered with Treegrade.")
    g.frames = session.frames
    return session


def _load(name: str) -> Session | None:
    try:
        signer = current_tool().signer("session")
        return Session(**signer.loads(cookies.read(name) or "", max_age=HOURS * 3600))
    except BadData:
        return None
