"""HTTP to Canvas: paging, throttling, timeouts, and a token that goes to one origin alone."""

import re
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests

from autograder.errors import UserError

ASSIGNMENT_PATH = re.compile(r"(?:/api/v1)?(/courses/\d+/assignments/\d+)(?:/.*)?")
LOOPBACK = ("localhost", "127.0.0.1", "::1")
TOKEN_VARIABLE = "CANVAS_TOKEN"
TIMEOUT = 60.0
FIRST_PAUSE = 1.0
LONGEST_PAUSE = 60.0
TRIES = 6
REDIRECTS = 10


class CanvasError(UserError):
    """One request failed. Others may still work."""


class Canvas:
    """One assignment, given by the address of its page."""

    def __init__(self, address: str, token: str) -> None:
        try:
            parts, self._origin = urlsplit(address.strip()), _origin(address.strip())
        except ValueError:
            parts = urlsplit("")
        path = ASSIGNMENT_PATH.fullmatch(parts.path)
        if not path or not parts.hostname or "@" in parts.netloc:
            raise UserError(
                "Give the address of the assignment's page, such as "
                "https://canvas.example.edu/courses/12/assignments/345."
            )
        if parts.scheme != "https" and (parts.scheme != "http" or parts.hostname not in LOOPBACK):
            raise UserError("The address must begin with https://, or the token could be read.")
        self._token = token.strip()
        if not re.fullmatch(r"[!-~]+", self._token):
            raise UserError(
                f"Set {TOKEN_VARIABLE} to an access token, from Account > Settings in Canvas."
            )
        self.api = f"{parts.scheme}://{parts.netloc}/api/v1"
        self.assignment = self.api + path[1]
        self._session = requests.Session()

    def close(self) -> None:
        self._session.close()

    def call(self, method: str, url: str, repeatable: bool = True, **arguments: Any) -> Any:
        return self.json(self.send(method, url, repeatable, **arguments))

    def pages(self, url: str, **params: Any) -> Iterator[Any]:
        response = self.send("GET", url, params={**params, "per_page": 100})
        seen = set()
        while True:
            yield from self.json(response)
            following = response.links.get("next", {}).get("url")
            if not following:
                return
            if following in seen or not self._is_canvas(following):
                raise UserError("Canvas's link to the next page loops, or leads to another host.")
            seen.add(following)
            response = self.send("GET", following)

    def download(self, url: str, limit: int) -> bytes:
        for tries in range(3):
            content = bytearray()
            try:
                with self.send("GET", url, stream=True) as response:
                    for block in response.iter_content(1 << 16):
                        content += block
                        if len(content) > limit:
                            raise CanvasError("the file is larger than Canvas said")
                return bytes(content)
            except requests.RequestException:
                self.pause(tries)
        raise CanvasError("the download kept breaking off")

    def upload(self, url: str, name: str, content: bytes, content_type: str) -> int:
        """Canvas's three steps. Returns the file's id."""
        about = {"name": name, "size": len(content), "content_type": content_type}
        ticket = self.call("POST", url, data=about)
        files = {"file": (name, content, content_type)}  # requests puts files last, as is required
        response = self.send(
            "POST", ticket["upload_url"], signed=False, data=ticket["upload_params"], files=files
        )
        if response.status_code == 201 and "Location" in response.headers:
            response = self.send("GET", urljoin(response.url, response.headers["Location"]))
        return self.json(response)["id"]

    def send(
        self, method: str, url: str, repeatable: bool = True, signed: bool = True, **arguments: Any
    ) -> requests.Response:
        """Redirects are followed here, to decide afresh at each who may see the token."""
        for _ in range(REDIRECTS):
            if urlsplit(url).scheme not in ("https", self._origin[0]):
                raise CanvasError("Canvas pointed to an address that is not encrypted.")
            response = self._with_retries(method, url, repeatable, signed, arguments)
            if not response.is_redirect:
                return self._checked(response)
            if method != "GET" and signed:
                raise UserError("Canvas redirected a change. Use the address that it leads to.")
            response.close()
            url = urljoin(url, response.headers["Location"])
            method, signed, arguments = "GET", True, {"stream": arguments.get("stream", False)}
        raise CanvasError("Canvas redirected too many times.")

    def json(self, response: requests.Response) -> Any:
        try:
            return response.json()
        except ValueError:
            raise CanvasError("The answer was not JSON. Is this Canvas's own address?") from None

    def pause(self, tries: int, asked: str = "") -> None:
        seconds = int(asked) if asked.isdecimal() else FIRST_PAUSE * 2**tries
        time.sleep(min(seconds, LONGEST_PAUSE))

    def quote(self, text: object) -> str:
        """Canvas's own words, made fit to print."""
        return " ".join(str(text).replace(self._token, "[token]").split())[:300]

    def _with_retries(
        self, method: str, url: str, repeatable: bool, signed: bool, arguments: dict[str, Any]
    ) -> requests.Response:
        # Passing `auth` either way keeps requests from putting a ~/.netrc entry in its place.
        auth = self._sign if signed and self._is_canvas(url) else lambda request: request
        for tries in range(TRIES):
            asked = ""
            try:
                response = self._session.request(
                    method, url, auth=auth, timeout=TIMEOUT, allow_redirects=False, **arguments
                )
            except requests.exceptions.SSLError:
                raise UserError(
                    f"The certificate of {urlsplit(url).hostname} is not valid."
                ) from None
            except requests.RequestException as error:  # its text holds the signed address
                late = isinstance(error, requests.Timeout)
                fault = (
                    f"{urlsplit(url).hostname} {'timed out' if late else 'could not be reached'}"
                )
                again = repeatable
            else:
                throttled = response.status_code == 429 or (
                    response.status_code == 403 and "Rate Limit Exceeded" in response.text
                )
                if not throttled and response.status_code < 500:
                    return response
                fault = "Canvas is throttling" if throttled else f"error {response.status_code}"
                again = repeatable or throttled  # a throttled request was not carried out
                asked = response.headers.get("Retry-After", "")
                response.close()
            if not again or tries == TRIES - 1:
                break
            self.pause(tries, asked)
        raise CanvasError(f"No answer from Canvas: {fault}.")

    def _checked(self, response: requests.Response) -> requests.Response:
        status = response.status_code
        if status < 400:
            return response
        # Canvas also answers 401 for a lack of permission, but then without this header.
        if (
            status == 401
            and "WWW-Authenticate" in response.headers
            and self._is_canvas(response.url)
        ):
            raise UserError(f"Canvas refused the token in {TOKEN_VARIABLE}. Has it expired?")
        meaning = {401: "not allowed", 403: "not allowed", 404: "not found"}.get(status, "refused")
        detail = (
            self.quote(response.text) if "json" in response.headers.get("Content-Type", "") else ""
        )
        raise CanvasError(f"Canvas answered {status} ({meaning}). {detail}".strip())

    def _is_canvas(self, url: str) -> bool:
        # Parsers disagree on where the host ends in an address with `@` or a backslash.
        return not re.search(r"[@\\]", urlsplit(url).netloc) and _origin(url) == self._origin

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self._token}"
        return request


def _origin(url: str) -> tuple[str, str | None, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
