"""The LMSs that may launch the tool, one TOML file each, and the links that register more."""

import hashlib
import json
import secrets
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import MISSING, dataclass, fields
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from autograder.errors import UserError
from autograder.gradebook.policy_file import hint
from autograder.reports.files import write_atomically

LOOPBACK = ("localhost", "127.0.0.1", "::1")
INVITATION_HOURS = 72


def secure_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in ("https", "http" * (parts.hostname in LOOPBACK)):
            return url
    except ValueError:
        pass
    raise UserError(f"`{url[:200]}` must be an address that starts with https://")


def site_address(url: str) -> str:
    parts = urlsplit(secure_url(url.strip()))
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise UserError(f"Give the address with no path, such as https://{parts.netloc}")
    return f"{parts.scheme}://{parts.netloc}"


def short_digest(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Platform:
    issuer: str
    client_id: str
    login_url: str
    token_url: str
    keys_url: str
    deployments: tuple[str, ...] = ()  # none listed: any that the LMS makes of this client id
    token_audience: str = ""  # where it is not `token_url`
    frames: tuple[str, ...] = ()  # sites that may frame our pages, besides the launch's own

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> "Platform":
        known = {field.name: field.default for field in fields(cls)}
        for key in settings.keys() - known:
            raise UserError(f"`{key}` is not a setting. {hint(key, known)}")
        for key, default in known.items():
            if default is MISSING and not settings.get(key):
                raise UserError(f"`{key}` is missing.")
        values: dict[str, Any] = {}
        for key, value in settings.items():
            if known[key] == ():
                listed = value if isinstance(value, list) else [value]
                values[key] = tuple(_text(key, one) for one in listed)
            else:
                values[key] = _text(key, value)
        platform = cls(**values)
        for url in (platform.login_url, platform.token_url, platform.keys_url, *platform.frames):
            secure_url(url)
        return platform


def _text(key: str, value: Any) -> str:
    if type(value) not in (str, int) or not str(value).strip().isprintable():
        raise UserError(f"`{key}` must be one line of text, in quotes.")
    return str(value).strip()


class Platforms:
    """Read at each use, so that adding or deleting a file needs no restart."""

    def __init__(self, lti_folder: Path) -> None:
        self.folder = lti_folder / "platforms"
        self._invitations = lti_folder / "invitations"
        for folder in (lti_folder, self.folder, self._invitations):
            folder.mkdir(mode=0o700, exist_ok=True)

    def read(self) -> tuple[dict[Path, Platform], dict[Path, str]]:
        """The platforms, and what is wrong with each file that gave none."""
        found: dict[Path, Platform] = {}
        problems = {}
        for path in sorted(self.folder.glob("*.toml")):
            try:
                new = Platform.from_settings(tomllib.loads(path.read_text(encoding="utf-8-sig")))
                for other, old in found.items():
                    if (old.issuer, old.client_id) == (new.issuer, new.client_id):
                        raise UserError(f"{other.name} has the same issuer and client id.")
                found[path] = new
            except UnicodeDecodeError:
                problems[path] = "Save the file as UTF-8."
            except (UserError, tomllib.TOMLDecodeError, OSError) as error:
                problems[path] = str(error)
        return found, problems

    def find(self, issuer: str, client_id: str | None) -> Platform | None:
        """A login may leave the client id out, if the issuer has only one."""
        matches = [
            platform
            for platform in self.read()[0].values()
            if platform.issuer == issuer and client_id in (None, platform.client_id)
        ]
        return matches[0] if len(matches) == 1 else None

    def add(self, platform: Platform) -> None:
        if self.find(platform.issuer, platform.client_id):
            raise UserError(f"{platform.issuer} is registered already, with this client id.")
        lines = [
            f"{key} = {json.dumps(value, ensure_ascii=False)}\n"
            for key, value in vars(platform).items()
        ]
        path = self.folder / f"{short_digest(platform.issuer, platform.client_id)}.toml"
        write_atomically(path, "".join(lines).encode())

    def invite(self) -> str:
        secret = secrets.token_urlsafe(32)
        (self._invitations / short_digest(secret)).touch()
        return secret

    @contextmanager
    def invitation(self, secret: str) -> Iterator[None]:
        """Use an invitation up. It is given back if the registration fails."""
        path = self._invitations / short_digest(secret)
        claimed = path.with_suffix(".claimed")
        try:
            if time.time() - path.stat().st_mtime > INVITATION_HOURS * 3600:
                path.unlink()
            path.rename(claimed)
        except FileNotFoundError:
            raise UserError(
                "This link has been used, or has run out. `treegrade lti link` makes another."
            ) from None
        try:
            yield
        except BaseException:
            claimed.rename(path)
            raise
        claimed.unlink()
