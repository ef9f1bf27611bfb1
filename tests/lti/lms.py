"""An LMS on loopback, with made-up users.

Logins, launches, deep links, tokens and their checks are `lti1p3platform`'s. It leaves storage to
its caller, so the columns, the class list and dynamic registration are ours. The columns refuse a
timestamp as Moodle's do.
"""

import html
import json
import logging
import secrets
import threading
from datetime import datetime
from functools import cache

from cryptography.hazmat.primitives.serialization import load_pem_private_key
from flask import Flask, abort, redirect, request
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService
from pylti1p3.dynamic_registration import generate_key_pair
from werkzeug.serving import make_server

SPEC = "https://purl.imsglobal.org/spec/"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/"
LEARNER, INSTRUCTOR = f"{ROLE}membership#Learner", f"{ROLE}membership#Instructor"
TEACHER = "tess"


@cache
def key_pair(name):
    private, public = generate_key_pair(2048)
    return load_pem_private_key(private.encode(), None), public


class ParsedKey(Registration):
    """Spares parsing the private key for each signature."""

    def get_kid(self):
        return self.get_jwks()[0]["kid"]


class Config(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self):
        return self._registration


class Incoming(Request):
    def build_metadata(self, given):
        return {
            "method": given.method,
            "get_data": given.args.to_dict(),
            "form_data": given.form.to_dict(),
            "headers": given.headers,
            "json": given.get_json(silent=True),
        }


class Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class Message(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class Columns(AssignmentsGradesService):
    find_lineitem = update_lineitem = delete_lineitem = get_results = None

    def find_lineitems(self):
        return {"content": self.lms.made_columns, "has_next": False}

    def create_lineitem(self, item):
        self.lms.made_columns.append(item | {"id": f"{self.lms.url}/columns/made?type=1"})
        return self.lms.made_columns[-1]

    def update_score(self, column, score):
        def second(one):
            return int(datetime.fromisoformat(one["timestamp"]).timestamp())

        held = self.lms.scores.get((column, score["userId"]))
        if held and second(score) <= second(held):
            self.lms.stale.append(score)
            abort(409)
        self.lms.scores[column, score["userId"]] = score
        return UpdateScoreStatus.SUCCESS


class Members(NamesRoleProvisioningService):
    def get_member_data_page(self, page=0):
        return {"content": self.members, "has_next": False}

    def get_context_by_id(self):
        return Context("course", "course", "course")


def person(user):
    return {"name": f"{user.title()} Example", "email": f"{user}@example.edu"}


class Lms:
    def __init__(self, client_id="client-1", issuer=None, key="first"):
        self.launches, self.scores, self.members = {}, {}, {}
        self.items, self.made_columns, self.stale, self.posted, self.tokens = [], [], [], [], []
        self.registered, self.page_size = None, 2
        self.interfere = lambda score: None  # may return a response, to give instead
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self.server = make_server("127.0.0.1", 0, self._app(), threaded=True)
        self.url = f"http://127.0.0.1:{self.server.port}"
        self.registration = ParsedKey().set_iss(issuer or self.url).set_client_id(client_id)
        self.registration.set_deployment_id("deployment-1")
        self.use_key(key)

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()

    @property
    def config(self):
        return Config(registration=self.registration)

    def use_key(self, name):
        private, public = key_pair(name)
        self.registration.set_platform_private_key(private).set_platform_public_key(public)

    def install(self, tool_url, direct_url=None):
        self.registration.set_oidc_login_url(f"{tool_url}/lti/login")
        self.registration.set_launch_url(f"{tool_url}/lti/launch")
        self.registration.set_deeplink_launch_url(f"{tool_url}/lti/launch")
        self.registration.set_tool_key_set_url(f"{direct_url or tool_url}/lti/jwks")

    def configuration(self):
        return (
            f'issuer = "{self.registration.get_iss()}"\n'
            f'client_id = "{self.registration.get_client_id()}"\n'
            f'login_url = "{self.url}/authorize"\n'
            f'token_url = "{self.url}/token"\n'
            f'keys_url = "{self.url}/keys"\n'
            'deployments = ["deployment-1", "deployment-2"]\n'
        )

    def enrol(self, course, *users, **more):
        listed = [{"user_id": user, "roles": [LEARNER], **person(user), **more} for user in users]
        self.members.setdefault(course, []).extend(listed)

    def login_url(self, user, course, custom=None, roles=None, claims=None, column=True):
        """Where a click in the LMS leads. With no `custom`, it asks for a deep link."""
        hint = secrets.token_hex(8)
        roles = [INSTRUCTOR if user == TEACHER else LEARNER] if roles is None else roles
        self.launches[hint] = (course, custom, roles, claims or {}, column)
        login = Login(None, self.config)
        login.set_lti_message_hint(hint)
        return login.initiate_login(user)

    def framed(self, login_url):
        return f"{self.url}/frame?{login_url}"

    def score(self, course, user, name="warm-up"):
        return self.scores.get((f"{course}-{name}", user), {}).get("scoreGiven")

    def _launch(self):
        # Like Moodle, it finishes each login only once.
        course, custom, roles, claims, column = self.launches.pop(request.args["lti_message_hint"])
        user, message = request.args["login_hint"], Message(Incoming(request), self.config)
        message.set_user_data(user, roles, *person(user).values())
        message.set_launch_context_claim(course, context_title=f"Trees {course}")
        if course in self.members:
            message.set_nrps(f"{self.url}/members/{course}")
        if custom is None:
            message.set_dl(f"{self.url}/chosen")
        else:
            link = f"{course}-{custom.get('assignment')}"
            message.set_resource_link_claim(link)
            message.set_custom_parameters_claim(custom)
            own_column = f"{self.url}/columns/{link}?type=1" if column else None
            message.set_ags(f"{self.url}/columns", own_column)
        message.set_extra_claims(claims)
        return message.lti_launch()

    def _columns(self):
        service = Columns(Incoming(request), self.config, f"{self.url}/columns")
        service.lms = self
        return service

    def _app(self):
        app = Flask(__name__)
        app.get("/keys", endpoint="keys")(lambda: self.config.get_jwks())

        @app.get("/frame")
        def frame():
            source = html.escape(request.query_string.decode())
            return (
                f'<h3>A made-up LMS</h3><iframe src="{source}" width="100%" height="900"></iframe>'
                "<script>onmessage = event => document.title = event.data.subject</script>"
            )

        @app.get("/authorize")
        def authorize():
            data = self._launch()
            if "text/html" not in request.headers.get("Accept", ""):
                return data
            fields = "".join(f'<input name="{k}" value="{data[k]}">' for k in ("state", "id_token"))
            return (
                f'<form method="post" action="{data["launch_url"]}" hidden>{fields}</form>'
                "<script>document.forms[0].submit()</script>"
            )

        @app.post("/chosen")
        def chosen():
            self.items += self.config.validate_deeplinking_resp(request.form)
            return redirect("/added", 303)

        app.get("/added", endpoint="added")(lambda: "The assignment was added.")

        @app.post("/token")
        def token():
            self.tokens.append(request.form["scope"])
            return self.config.get_access_token(request.form)

        @app.route("/columns", methods=["GET", "POST"])
        def columns():
            if request.method == "GET":
                return self._columns().handle_get_lineitems().result["content"]
            return self._columns().handle_create_lineitem().result, 201

        @app.post("/columns/<column>/scores")
        def score(column):
            assert request.content_type == "application/vnd.ims.lis.v1.score+json"
            assert request.args["type"] == "1"
            self.posted.append(request.json)
            if instead := self.interfere(request.json):
                return instead
            service = self._columns()
            return "", service.handle_resp(service.handle_update_score, line_item_id=column).code

        @app.get("/members/<course>")
        def members(course):
            service = Members(Incoming(request), self.config, request.base_url)
            page, size = request.args.get("page", 0, int), self.page_size
            service.members = self.members[course][page * size :][:size]
            link = {"Link": generate_next_link(f"{request.base_url}?page={page + 1}")}
            more = self.members[course][(page + 1) * size :]
            return service.handle_get_members().result, link if more else {}

        @app.route("/openid", methods=["GET", "POST"])
        def registration():
            if request.headers.get("Authorization") != "Bearer registration-token":
                abort(401)
            if request.method == "POST":
                self.registered = json.loads(request.data)
                return self.registered | {"client_id": self.registration.get_client_id()}
            picking = {"type": "LtiDeepLinkingRequest", "placements": ["assignment_selection", "x"]}
            return {
                "issuer": self.registration.get_iss(),
                "authorization_endpoint": f"{self.url}/authorize",
                "token_endpoint": f"{self.url}/token",
                "jwks_uri": f"{self.url}/keys",
                "registration_endpoint": f"{self.url}/openid",
                f"{SPEC}lti-platform-configuration": {"messages_supported": [picking]},
            }

        return app
