"""Read what a marker typed."""

import re

from flask import request

from autograder.errors import UserError
from autograder.gradebook.model import Conflict

# 1,000 could be one or a thousand, so a comma may have only one or two digits after it.
NUMBER = re.compile(r"[+-]?([0-9]{1,6}(\.[0-9]*|,[0-9]{1,2})?|\.[0-9]+)")


def typed_number(field: str) -> float | None:
    """None if the field is empty."""
    text = request.form.get(field, "").strip().replace("−", "-")
    if text and not NUMBER.fullmatch(text):
        raise UserError(f"“{text[:40]}” is not a number of points, such as 2 or 1.5.")
    return float(text.replace(",", ".")) if text else None


def typed_text(field: str) -> str:
    return request.form.get(field, "").replace("\r\n", "\n")


def seen_version() -> int:
    return request.form.get("version", -1, type=int)


def status_of(refusal: UserError) -> int:
    return 409 if isinstance(refusal, Conflict) else 400
