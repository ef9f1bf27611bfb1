"""What a verified launch says."""

import re
from dataclasses import dataclass
from typing import Any

from autograder.gradebook.database import storable
from autograder.submissions.roster import RosterEntry
from autograder.web.lti.platforms import Platform, short_digest

SPEC = "https://purl.imsglobal.org/spec/"
# Only roles in this course count. Someone who teaches elsewhere may be a student here.
COURSE_ROLE = re.compile(
    r"(?:http://purl\.imsglobal\.org/vocab/lis/v2/membership[#/])?(\w+)(#\w+)?"
)
MARKERS = {"Instructor", "TeachingAssistant", "Administrator"}
MAX_TEXT = 255


def text(value: object) -> str:
    return storable(str(value or "")).strip()[:MAX_TEXT]


def course_roles(roles: object) -> set[str]:
    listed = roles if isinstance(roles, list) else []
    return {match[1] for role in listed if (match := COURSE_ROLE.fullmatch(str(role)))}


def is_student(roles: set[str]) -> bool:
    return "Learner" in roles and not roles & MARKERS


def roster_entry(user: str, person: dict[str, Any], school_id: object) -> RosterEntry:
    """Launches and class lists describe a person with the same keys."""
    parts = f"{text(person.get('given_name'))} {text(person.get('family_name'))}"
    ids = (("id", user), ("email", text(person.get("email"))), ("sis", text(school_id)))
    # An LMS sends a variable's own name where it has no value for it.
    known = tuple(pair for pair in ids if pair[1] and (pair[0] == "id" or pair[1][0] != "$"))
    return RosterEntry(user, text(person.get("name") or parts), known)


@dataclass(frozen=True)
class Launch:
    platform: Platform
    body: dict[str, Any]

    def claim(self, name: str, spec: str = "lti") -> dict[str, Any]:
        value = self.body.get(f"{SPEC}{spec}/claim/{name}")
        return value if isinstance(value, dict) else {}

    @property
    def person(self) -> RosterEntry:
        user = storable(self.body["sub"])
        return roster_entry(user, self.body, self.claim("lis").get("person_sourcedid"))

    @property
    def roles(self) -> set[str]:
        return course_roles(self.body[f"{SPEC}lti/claim/roles"])

    @property
    def deployment(self) -> str:
        return str(self.body[f"{SPEC}lti/claim/deployment_id"])

    @property
    def classroom_key(self) -> str:
        """A course's id is unique only within one deployment of one registration."""
        course = str(self.claim("context")["id"])
        return short_digest(self.platform.issuer, self.platform.client_id, self.deployment, course)

    @property
    def picking(self) -> dict[str, Any]:
        """The settings of a deep-linking request; empty in any other launch."""
        is_request = self.body[f"{SPEC}lti/claim/message_type"] == "LtiDeepLinkingRequest"
        return self.claim("deep_linking_settings", "lti-dl") if is_request else {}
