"""The OpenID login and the launch that ends it, with the checks that the library leaves out.

The nonce is a digest of the state, which is in the browser's cookie. So a launch works only in the
browser that began it, and a login, which anyone can ask for, stores nothing here.
"""

import hashlib
import secrets
import time
from typing import Any

from flask import request
from pylti1p3.contrib.flask import (
    FlaskCookieService,
    FlaskMessageLaunch,
    FlaskOIDCLogin,
    FlaskRequest,
)
from pylti1p3.deployment import Deployment
from pylti1p3.exception import LtiException, OIDCException
from pylti1p3.registration import Registration
from pylti1p3.tool_config import ToolConfAbstract
from werkzeug import Response
from werkzeug.exceptions import Forbidden
from werkzeug.utils import redirect

from autograder.web.lti import cookies
from autograder.web.lti.claims import Launch
from autograder.web.lti.tool import Tool

CLOCK_SKEW_SECONDS = 60
MAX_AGE_SECONDS = 600  # whatever expiry the LMS gives
NOT_REGISTERED = "This LMS is not registered with Treegrade. Its administrator can do that."
NO_COOKIE = (
    "It began in another browser, is over, or lost its cookie. If your browser blocks cookies in "
    "frames, have the LMS open it in a new window"
)


def refusal(why: object) -> Forbidden:
    return Forbidden(f"This launch was refused. {str(why).rstrip('.')}. Try again from your LMS.")


def start_login(tool: Tool) -> Response:
    try:
        return _Login(tool).redirect(tool.address("launch"))
    except OIDCException as error:
        raise refusal(error) from None


def verify_launch(tool: Tool) -> Launch:
    """Everything but single use, which `Classroom.use_nonce` adds."""
    try:
        message = _Launch(tool)
        message.validate()
        if not (message.is_resource_launch() or message.is_deep_link_launch()):
            raise LtiException("Treegrade does not handle this kind of message")
        body: Any = message.get_launch_data()
        platform = tool.platforms.find(body["iss"], message.get_client_id())
    except LtiException as error:
        raise refusal(f"{error!s:.300}") from None
    except (AttributeError, TypeError, LookupError, ValueError):  # JSON of another shape
        raise refusal("Its token is malformed") from None
    if not platform:
        raise Forbidden(NOT_REGISTERED)
    launch = Launch(platform, body)
    if not launch.claim("context").get("id"):
        raise refusal("It did not come from inside a course")
    return launch


def _nonce(state: str) -> str:
    return hashlib.sha256(state.encode(errors="replace")).hexdigest()


class _Registrations(ToolConfAbstract):
    def __init__(self, tool: Tool) -> None:
        self.tool = tool

    def check_iss_has_one_client(self, iss: str) -> bool:
        return False

    def find_registration_by_params(self, iss: str, client_id: str, *_: Any, **__: Any) -> Any:
        if platform := self.tool.platforms.find(iss, client_id or None):
            return self.tool.registration(platform)
        raise Forbidden(NOT_REGISTERED)

    def find_registration_by_issuer(self, iss: str, *_: Any, **__: Any) -> Any:
        return self.find_registration_by_params(iss, "")

    def find_deployment(self, iss: str, deployment_id: str) -> Deployment | None:
        return self.find_deployment_by_params(iss, deployment_id, "")

    def find_deployment_by_params(
        self, iss: str, deployment_id: str, client_id: str, *_: Any, **__: Any
    ) -> Deployment | None:
        platform = self.tool.platforms.find(iss, client_id)
        if platform and (not platform.deployments or str(deployment_id) in platform.deployments):
            return Deployment()
        return None


class _StateCookie(FlaskCookieService):
    def get_cookie(self, name: str) -> str | None:
        return cookies.read(name)

    def set_cookie(self, name: str, value: str | int, exp: int | None = None) -> None:
        cookies.write(name, str(value), exp)


class _Login(FlaskOIDCLogin):
    def __init__(self, tool: Tool) -> None:
        given = FlaskRequest(session={}, request_data=request.values)
        super().__init__(given, _Registrations(tool), cookie_service=_StateCookie(given))
        self._secret = secrets.token_hex(24)

    def _get_uuid(self) -> str:
        return self._secret

    def _generate_nonce(self) -> str:
        return _nonce(f"state-{self._secret}")

    def redirect(self, launch_url: str, js_redirect: bool = False) -> Response:
        return redirect(self._prepare_redirect_url(launch_url))


class _Launch(FlaskMessageLaunch):
    _registration: Registration

    def __init__(self, tool: Tool) -> None:
        given = FlaskRequest(session={})
        super().__init__(given, _Registrations(tool), cookie_service=_StateCookie(given))
        self._tool = tool
        self.set_jwt_verify_options(
            {"verify_aud": False, "verify_iat": False, "require": ["exp", "iat", "aud", "sub"]}
        )

    def validate_state(self) -> "_Launch":
        state = request.form.get("state", "")
        if not state.startswith("state-") or cookies.read(state) != state:
            raise LtiException(NO_COOKIE)
        cookies.delete(state)
        return self

    def validate_nonce(self) -> "_Launch":
        if self._get_jwt_body().get("nonce") != _nonce(request.form["state"]):
            raise LtiException("Its nonce is not that of this login")
        return self

    def validate_jwt_signature(self) -> "_Launch":
        if self._jwt["header"].get("alg") != "RS256":
            raise LtiException("It is not signed with RS256")
        super().validate_jwt_signature()
        body: Any = self._get_jwt_body()
        ours = self._registration.get_client_id()
        if body["aud"] not in (ours, [ours]) or body.get("azp", ours) != ours:
            raise LtiException("It was meant for another tool")
        if not -CLOCK_SKEW_SECONDS < time.time() - body["iat"] < MAX_AGE_SECONDS:
            raise LtiException("It is too old, or this server's clock is wrong")
        return self

    def fetch_public_key(self, key_set_url: str) -> Any:
        return self._tool.key_set(key_set_url).holding(self._jwt["header"].get("kid"))
