"""Calls to an LMS: with time limits, over HTTPS, and with each registration's own tokens."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import requests
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector

from autograder.errors import UserError
from autograder.web.lti.platforms import secure_url

SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
COLUMN_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
TIMEOUT_SECONDS = (5, 20)  # to connect, and between bytes
MAX_PAGES = 1000
KEYS_SECONDS = 3600
KEYS_RETRY_SECONDS = 5


class LmsTrouble(UserError):
    """`refused` sets a no to this one request apart from an LMS that is down or busy."""

    def __init__(self, message: str, refused: bool = False, wait: float = 0) -> None:
        super().__init__(message)
        self.refused, self.wait = refused, wait


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except LtiServiceException as error:
        raise _trouble(error.response) from None
    except (requests.ConnectionError, requests.Timeout) as error:
        raise LmsTrouble(f"The LMS could not be reached ({type(error).__name__}).") from None
    # The library takes the shape of every reply on trust.
    except (LtiException, OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise LmsTrouble(f"The LMS's reply could not be used: {error!s:.200}") from None


def _trouble(reply: requests.Response) -> LmsTrouble:
    code = reply.status_code
    detail = "" if "html" in reply.headers.get("Content-Type", "") else reply.text[:300]
    throttled = code == 429 or code == 403 and "Rate Limit Exceeded" in reply.text
    of_the_token = "client_assertion=" in str(reply.request.body)
    wait = reply.headers.get("Retry-After", "")
    when = " when asked for access" if of_the_token else ""
    return LmsTrouble(
        f"The LMS answered {code} {reply.reason}{when}. {detail}",
        refused=code < 500 and code != 408 and not (throttled or of_the_token),
        wait=int(wait) if wait.isdecimal() else 0,
    )


class LmsSession(requests.Session):
    def __init__(self) -> None:
        super().__init__()
        self.headers["User-Agent"] = "Treegrade"

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        secure_url(request.url or "")
        options["timeout"] = TIMEOUT_SECONDS
        # A redirected POST goes on as a GET, whose success would pass for a delivered score.
        if request.method == "POST":
            options["allow_redirects"] = False
        reply = super().send(request, **options)
        if request.method == "POST" and reply.is_redirect:
            raise LtiServiceException("Redirected.", reply)
        return reply


class Connector(ServiceConnector):
    """Make one for each registration: the library's cache keys leave out the client id."""

    def __init__(self, registration: Registration) -> None:
        super().__init__(registration, LmsSession())
        self._tokens: dict[str, tuple[str, float]] = {}

    def make_service_request(self, scopes: Sequence[str], url: str, **options: Any) -> Any:
        options["case_insensitive_headers"] = True
        try:
            reply = super().make_service_request(scopes, url, **options)
        except LtiServiceException as error:
            if error.response.status_code != 401 or not self._tokens:
                raise
            self._tokens.clear()
            reply = super().make_service_request(scopes, url, **options)
        # The library misses `rel=next` without its quotes, and would stop at the first page.
        links = requests.utils.parse_header_links(reply["headers"].get("link", ""))
        reply["next_page_url"] = next((x["url"] for x in links if x.get("rel") == "next"), None)
        return reply

    def get_paginated_data(self, *arguments: Any, **options: Any) -> Any:
        for number, page in enumerate(super().get_paginated_data(*arguments, **options)):
            if number == MAX_PAGES:
                raise LmsTrouble(f"The LMS's list goes on for over {MAX_PAGES} pages.")
            yield page

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, until = self._tokens.get(scope_key, ("", 0))
        return token if time.monotonic() < until else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self._tokens[scope_key] = (access_token, time.monotonic() + 0.9 * float(expires_in))


class KeySet:
    """One platform's public keys. They are fetched again when old, or when one is unknown."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._keys: list[dict[str, Any]] = []
        self._fresh_until = self._quiet_until = 0.0
        self._lock = threading.Lock()

    def holding(self, key_id: object) -> dict[str, Any]:
        known = any(key.get("kid") == key_id for key in self._keys)
        if known and time.monotonic() < self._fresh_until:
            return {"keys": self._keys}
        with self._lock:
            if time.monotonic() >= self._quiet_until:
                try:
                    self._fetch()
                except LmsTrouble:
                    if not known:
                        raise
                finally:
                    self._quiet_until = time.monotonic() + KEYS_RETRY_SECONDS
        return {"keys": self._keys}

    def _fetch(self) -> None:
        with explained(), LmsSession() as session:
            reply = session.get(self._url)
            if not reply.ok:
                raise LtiServiceException("No keys.", reply)
            self._keys = [key for key in reply.json()["keys"] if key.get("kty") == "RSA"]
            self._fresh_until = time.monotonic() + KEYS_SECONDS
