"""What every part of the tool shares: its folder, its key and the platforms that it trusts."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from cryptography.hazmat.primitives import serialization
from filelock import FileLock
from flask import current_app, request
from itsdangerous import URLSafeTimedSerializer
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration

from autograder.course.catalogue import Course
from autograder.errors import UserError
from autograder.gradebook.book import FILE_NAME
from autograder.reports.files import writing
from autograder.web.lti.platforms import Platform, Platforms, site_address
from autograder.web.lti.services import Connector, KeySet

FOLDER = "lti"
KEY_FILE = "private-key.pem"


class Tool:
    def __init__(self, out: Path, course: Course, url: str = "") -> None:
        self.folder = out.resolve() / FOLDER
        self.course, self.url = course, url and site_address(url)
        with writing(self.folder):
            self.platforms = Platforms(self.folder)
            self._pem = _private_pem(self.folder / KEY_FILE)
        try:
            self._key: Any = serialization.load_pem_private_key(self._pem, None)
        except (ValueError, TypeError):
            raise UserError(
                f"{self.folder / KEY_FILE} is damaged. Restore it, or delete it to get a new key."
            ) from None
        form = (serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
        self._public_pem = self._key.public_key().public_bytes(*form).decode()
        self.public_keys = {"keys": [Registration.get_jwk(self._public_pem)]}
        self.key_set = cache(KeySet)
        self.connector = cache(lambda platform: Connector(self.registration(platform)))

    def address(self, path: str) -> str:
        return f"{self.url or request.host_url.rstrip('/')}/lti/{path}"

    @property
    def is_https(self) -> bool:
        return self.url.startswith("https:")

    def signer(self, purpose: str) -> URLSafeTimedSerializer:
        """Keyed by the tool's key, so that nobody is signed out by a restart."""
        options = {"digest_method": "sha256", "key_derivation": "hmac"}
        return URLSafeTimedSerializer(self._pem, purpose, signer_kwargs=options)

    def registration(self, platform: Platform) -> Registration:
        return (
            Registration()
            .set_issuer(platform.issuer)
            .set_client_id(platform.client_id)
            .set_auth_login_url(platform.login_url)
            .set_auth_token_url(platform.token_url)
            .set_auth_audience(platform.token_audience)
            .set_key_set_url(platform.keys_url)
            .set_tool_private_key(self._key)  # already parsed, which saves 50 ms a signature
            .set_tool_public_key(self._public_pem)
        )

    def classroom_folder(self, key: str) -> Path:
        return self.folder / "courses" / key


def classroom_folders(lti_folder: Path) -> list[Path]:
    return sorted(path.parent for path in lti_folder.glob(f"courses/*/{FILE_NAME}"))


def current_tool() -> Tool:
    return current_app.extensions["lti"]


def _private_pem(path: Path) -> bytes:
    with FileLock(path.with_name(".key.lock")):
        if not path.exists():
            draft = path.with_name(".key.draft")
            with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(generate_key_pair(2048)[0])
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    return path.read_bytes()
