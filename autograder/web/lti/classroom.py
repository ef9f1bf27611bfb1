"""One LMS course: a gradebook like any other, with what the tool knows of the LMS beside it."""

import sqlite3
import time
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.policy import Rules
from autograder.web.lti.claims import Launch, text
from autograder.web.lti.platforms import Platform, Platforms
from autograder.web.lti.services import COLUMN_SCOPE

NONCE_SECONDS = 86_400  # far longer than a launch stays valid
SCHEMA = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Terms:
    """What one student may do and see, at one moment."""

    rules: Rules
    ids: list[str]
    now: datetime
    released: bool

    @property
    def sees_results(self) -> bool:
        """Nobody may both see hidden results and hand in again, so an extension delays release."""
        return self.released and not self.rules.is_extended(self.ids, self.now)

    @property
    def days_late(self) -> int:
        return self.rules.days_late(self.ids, self.now)

    def why_closed(self, attempts_used: int) -> str:
        if self.sees_results:
            return "The grades have been released, so nothing more can be handed in."
        if self.rules.is_closed(self.ids, self.now):
            return "This assignment has closed."
        if (most := self.rules.max_attempts) and attempts_used >= most:
            return f"You have used {'your one attempt' if most == 1 else f'all {most} attempts'}."
        return ""


class Classroom(AbstractContextManager["Classroom"]):
    """Open one per thread."""

    def __init__(self, folder: Path, create: bool = False) -> None:
        self.book = Gradebook.open(folder, create, strict=False)
        self.folder, self.db = folder, self.book.db
        if create and not self.get("issuer"):
            with self.db.transaction():
                for statement in SCHEMA.split(";\n"):
                    self.db.run(statement)

    def __exit__(self, *_: object) -> None:
        self.book.close()

    def get(self, key: str) -> str:
        return self.db.setting(f"lti {key}")

    def set(self, key: str, value: str) -> None:
        if self.get(key) != value:
            self.db.set_setting(f"lti {key}", value)

    def released(self) -> list[str]:
        return list(filter(self.is_released, self.book.assignments()))

    def state(self) -> int:
        """Changes with anything that bears on a released score."""
        query = "SELECT max(revision) FROM grades WHERE assignment = ?"
        revisions = [(name, self.db.value(query, name)) for name in self.released()]
        return hash((*revisions, self.get("touched"), self.db.setting("policy")))

    def platform(self, platforms: Platforms) -> Platform:
        if platform := platforms.find(self.get("issuer"), self.get("client id")):
            return platform
        raise UserError("This course's LMS is no longer registered.")

    def use_nonce(self, nonce: str) -> bool:
        """False if it was used before."""
        self.db.run("DELETE FROM lti_nonces WHERE used_at < ?", time.time() - NONCE_SECONDS)
        query = "INSERT OR IGNORE INTO lti_nonces VALUES (?, ?)"
        return self.db.run(query, nonce, time.time()).rowcount > 0

    def note_course(self, launch: Launch) -> None:
        context, grades = launch.claim("context"), launch.claim("endpoint", "lti-ags")
        may_add_columns = COLUMN_SCOPE in (grades.get("scope") or ())
        facts = {
            "issuer": launch.platform.issuer,
            "client id": launch.platform.client_id,
            "title": text(context.get("title") or context.get("label") or context["id"]),
            "roster url": launch.claim("namesroleservice", "lti-nrps").get(
                "context_memberships_url"
            ),
            "columns url": may_add_columns and grades.get("lineitems"),
        }
        for key, value in facts.items():
            if value:
                self.set(key, str(value))

    def note_column(self, launch: Launch, assignment: str) -> None:
        link = str(launch.claim("resource_link")["id"])
        url = str(launch.claim("endpoint", "lti-ags").get("lineitem") or "")
        old = self.db.run("SELECT * FROM lti_columns WHERE link = ?", link).fetchone()
        if not (old and old["assignment"] == assignment and url in ("", old["url"])):
            self.forget_column(link)
            self.db.run("INSERT INTO lti_columns VALUES (?, ?, ?)", link, assignment, url)

    def forget_column(self, link: str) -> None:
        self.db.run("DELETE FROM lti_columns WHERE link = ?", link)
        self.touch()

    def touch(self) -> None:
        """Change `state`, after a change to the tool's own tables."""
        self.set("touched", str(time.time_ns()))

    def columns(self, assignment: str) -> list[sqlite3.Row]:
        return self.db.run("SELECT * FROM lti_columns WHERE assignment = ?", assignment).fetchall()

    def is_released(self, assignment: str) -> bool:
        return bool(self.get(f"released {assignment}"))

    def terms(self, assignment: str, student: str, now: datetime | None = None) -> Terms:
        rules, ids = self.book.policy().rules(assignment), self.book.people.ids(assignment, student)
        return Terms(rules, ids, now or datetime.now(UTC), self.is_released(assignment))
