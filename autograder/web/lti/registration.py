"""Dynamic registration, for whoever holds a link from `treegrade lti link`."""

from typing import Any
from urllib.parse import urlsplit

from flask import render_template, request
from pylti1p3.dynamic_registration import DynamicRegistration

from autograder.errors import UserError
from autograder.web.lti.claims import SPEC
from autograder.web.lti.platforms import Platform
from autograder.web.lti.services import (
    COLUMN_SCOPE,
    ROSTER_SCOPE,
    SCORE_SCOPE,
    LmsSession,
    explained,
)
from autograder.web.lti.tool import Tool, current_tool

TOOL = f"{SPEC}lti-tool-configuration"
PLATFORM = f"{SPEC}lti-platform-configuration"
PLACEMENTS = ("assignment_selection", "ContentArea")  # Canvas's, and the standard's


def register(secret: str) -> str:
    tool = current_tool()
    with tool.platforms.invitation(secret):
        if not request.args.get("openid_configuration"):
            raise UserError("Paste this link into your LMS's form for dynamic registration.")
        with explained():
            settings = _Registration(tool).register()
        platform = Platform.from_settings(settings)
        tool.platforms.add(platform)
    return render_template("lti/registered.html", platform=platform)


class _Registration(DynamicRegistration):
    client_name = "Treegrade"
    description = "Autograded assignments and quizzes on tree-based models"

    def __init__(self, tool: Tool) -> None:
        self._tool = tool
        self._offered: dict[str, Any] = {}

    def get_request_session(self) -> LmsSession:
        session = LmsSession()
        if token := self.get_registration_token():  # Canvas wants it for its configuration too
            session.headers["Authorization"] = f"Bearer {token}"
        return session

    def get_openid_configuration_endpoint(self) -> str:
        return request.args["openid_configuration"]

    def get_registration_token(self) -> Any:
        return request.args.get("registration_token")

    def get_openid_configuration(self) -> dict[str, Any]:
        found = super().get_openid_configuration()
        if PLATFORM not in found or "registration_endpoint" not in found:
            raise UserError("The LMS did not offer dynamic registration. Start again from it.")
        self._offered = found[PLATFORM]
        return found

    def get_initiate_login_uri(self) -> str:
        return self._tool.address("login")

    def get_jwks_uri(self) -> str:
        return self._tool.address("jwks")

    def get_target_link_uri(self) -> str:
        return self._tool.address("launch")

    def get_redirect_uris(self) -> list[str]:
        return [self.get_target_link_uri()]

    def get_domain(self) -> str:
        return urlsplit(self.get_target_link_uri()).netloc

    def get_logo_uri(self) -> str:
        return ""

    def get_scopes(self) -> list[str]:
        return [SCORE_SCOPE, COLUMN_SCOPE, ROSTER_SCOPE]

    def get_claims(self) -> list[str]:
        return ["iss", "sub", "name", "given_name", "family_name", "email"]

    def get_messages(self) -> list[dict[str, Any]]:
        offered = [
            placement
            for kind in self._offered.get("messages_supported", ())
            if isinstance(kind, dict) and kind.get("type") == "LtiDeepLinkingRequest"
            for placement in kind.get("placements", ())
            if placement.rpartition("/")[2] in PLACEMENTS
        ]
        picking = {
            "type": "LtiDeepLinkingRequest",
            "target_link_uri": self.get_target_link_uri(),
            "label": self.client_name,
        }
        return [picking | ({"placements": offered} if offered else {})]

    def lti_registration_data(self) -> dict[str, Any]:
        data = super().lti_registration_data()
        del data["logo_uri"]
        # Canvas otherwise withholds the students' names.
        data[TOOL]["https://canvas.instructure.com/lti/privacy_level"] = "public"
        return data

    def register(self) -> dict[str, Any]:
        try:
            return super().register()
        except AssertionError as error:
            raise UserError(f"The LMS's reply could not be used: {error}") from None

    def complete_registration(
        self, openid_configuration: dict[str, Any], openid_registration: dict[str, Any]
    ) -> dict[str, Any]:
        # The deployment that comes back is not pinned: Canvas makes more of them afterwards.
        is_canvas = self._offered.get("product_family_code") == "canvas"
        audience = "" if is_canvas else openid_configuration.get("authorization_server")
        return {
            "issuer": openid_configuration["issuer"],
            "client_id": openid_registration["client_id"],
            "login_url": openid_configuration["authorization_endpoint"],
            "token_url": openid_configuration["token_endpoint"],
            "keys_url": openid_configuration["jwks_uri"],
            "token_audience": audience or "",
        }
