"""Deep linking: the instructor chooses an assignment, and the LMS makes its link and column."""

from flask import abort, g, render_template, request
from itsdangerous import BadData
from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem

from autograder.errors import UserError
from autograder.web.lti.claims import SPEC, Launch
from autograder.web.lti.handshake import NOT_REGISTERED
from autograder.web.lti.platforms import secure_url
from autograder.web.lti.sessions import framing_sites
from autograder.web.lti.tool import current_tool

TICKET_SECONDS = 3600


def read_pick(value: object) -> int:
    """How many of a quiz's questions each student gets, or 0 for all."""
    digits = str(value or 0).strip()
    if not (digits.isdecimal() and len(digits) < 5):
        raise UserError("The number of questions must be a whole number.")
    return int(digits)


def choices(launch: Launch) -> str:
    tool = current_tool()
    g.frames = framing_sites(launch)
    secure_url(str(launch.picking.get("deep_link_return_url")))
    platform = launch.platform
    ticket = [platform.issuer, platform.client_id, launch.deployment, launch.picking, g.frames]
    return render_template(
        "lti/picker.html",
        assignments=[tool.course.assignment(name) for name in tool.course.names()],
        ticket=tool.signer("picker").dumps(ticket),
    )


def choose() -> str:
    tool = current_tool()
    try:
        ticket = tool.signer("picker").loads(request.form["ticket"], max_age=TICKET_SECONDS)
    except BadData:
        abort(403, "This page is out of date. Start again from your LMS.")
    issuer, client_id, deployment, settings, g.frames = ticket
    platform = tool.platforms.find(issuer, client_id) or abort(403, NOT_REGISTERED)
    link = DeepLink(tool.registration(platform), deployment, settings)
    message = link.get_message_jwt([_resource(request.form["name"])])
    if "data" not in settings:  # it is to be echoed only if it was sent
        del message[f"{SPEC}lti-dl/claim/data"]
    g.forms_go_to = "*"
    return render_template(
        "lti/chosen.html", url=settings["deep_link_return_url"], token=link.encode_jwt(message)
    )


def _resource(name: str) -> DeepLinkResource:
    tool = current_tool()
    assignment, custom = tool.course.assignment(name), {"assignment": name}
    if pick := read_pick(request.form.get("pick")):
        assignment = tool.course.assignment(name, tool.course.forms(name, 1, pick)[0])
        custom["pick"] = str(pick)
    points = sum(question.points for question in assignment.questions)
    column = LineItem().set_score_maximum(points).set_label(assignment.title).set_resource_id(name)
    return (
        DeepLinkResource()
        .set_title(assignment.title)
        .set_url(tool.address("launch"))
        .set_custom_params(custom)
        .set_lineitem(column)
    )
