"""Cookies that work inside an LMS's frame."""

from typing import Any

from flask import after_this_request, request
from werkzeug import Response

from autograder.web.lti.tool import current_tool


def _prefix() -> str:
    # `__Host-` keeps other machines of the same university from setting our cookies.
    return f"{'__Host-' * current_tool().is_https}lti-"


def _attributes() -> dict[str, Any]:
    """Browsers take cookies in another site's frame only over HTTPS, and only if partitioned."""
    framed = {"secure": True, "samesite": "None", "partitioned": True}
    return {"httponly": True, **(framed if current_tool().is_https else {})}


def names() -> list[str]:
    return [name.removeprefix(_prefix()) for name in request.cookies if name.startswith(_prefix())]


def read(name: str) -> str | None:
    return request.cookies.get(_prefix() + name)


def write(name: str, value: str, seconds: int | None = None) -> None:
    @after_this_request
    def attach(response: Response) -> Response:
        response.set_cookie(_prefix() + name, value, seconds, **_attributes())
        return response


def delete(name: str) -> None:
    write(name, "", 0)
