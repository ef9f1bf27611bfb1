"""Read and check `policy.toml`."""

import difflib
import tomllib
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, datetime, time, tzinfo
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from autograder.course.model import Assignment
from autograder.errors import UserError
from autograder.gradebook.model import Outline
from autograder.gradebook.policy import Policy, Rules

FILE_NAME = "policy.toml"
TEMPLATE = """\
# The rules of this course. Remove the # from the lines you need, then run `treegrade grade NAME`.

# timezone = "America/New_York"
# grace_minutes = 15
# late_percent_per_day = 10  # of the maximum score, for each started day
# late_percent_max = 50
# attempt = "last"  # or "first" or "best"
# max_attempts = 3

# [assignments.01-splits]  # may also set any of the above but timezone
# due = 2027-02-01 23:59:59
# closes = 2027-02-08 23:59:59  # later work earns nothing
# drop = ["fill_ins"]
# points = { gini = 4 }
# excused = ["0042"]
# extensions = { "0107" = 2027-02-04 23:59:59 }
# submitted = { "0311" = 2027-02-02 09:30:00 }  # where the LMS gave no time, or a wrong one
# use_attempt = { "0256" = 1 }
# match = { "homework (2)" = "0198" }  # a submission, and whose it is on the roster
# ignore = ["test-student"]
"""

Reader = Callable[[Any], Any]


class PolicyError(UserError):
    def __str__(self) -> str:
        return f"{FILE_NAME}: {self.args[0]}"


def hint(word: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    near = difflib.get_close_matches(word, choices, 1)
    return f"Did you mean `{near[0]}`?" if near else f"Choose from: {', '.join(choices)}."


@lru_cache(maxsize=32)
def parse_policy(text: str) -> Policy:
    try:
        settings = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise PolicyError(f"{error}. A time needs its seconds, and text its quotes.") from None
    sections = settings.pop("assignments", {})
    if not isinstance(sections, dict) or not all(isinstance(s, dict) for s in sections.values()):
        raise PolicyError("start each assignment's rules with a line like [assignments.01-splits]")
    general = {
        "grace_minutes": _number(most=525_600),
        "late_percent_per_day": _number(most=100),
        "late_percent_max": _number(most=100),
        "attempt": _attempt_rule,
        "max_attempts": _count,
    }
    defaults = _read(Rules(), settings, {"timezone": _zone, **general}, "the top of the file")
    moment = _moment(defaults.timezone)
    particular = general | {
        "due": moment,
        "closes": moment,
        "drop": _list,
        "points": _table(_number(most=1_000_000)),
        "excused": _list,
        "ignore": _list,
        "extensions": _table(moment),
        "submitted": _table(moment),
        "use_attempt": _table(_count),
        "match": _table(_name),
    }
    assignments = {
        name: _read(defaults, section, particular, f"[assignments.{name}]")
        for name, section in sections.items()
    }
    for name, rules in assignments.items():
        if rules.due and rules.closes and rules.closes < rules.due:
            raise PolicyError(f"{name} closes before it is due.")
    return Policy(defaults, assignments)


def check_names(policy: Policy, known: Iterable[str]) -> None:
    known = sorted(set(known))
    for name in policy.assignments:
        if name not in known:
            raise PolicyError(f"there is no assignment `{name}`. {hint(name, known)}")


def check_questions(policy: Policy, outline: Outline | Assignment) -> None:
    rules = policy.rules(outline.name)
    known = [question.id for question in outline.questions]
    for question in (*rules.drop, *rules.points):
        if question not in known:
            raise PolicyError(f"{outline.name} has no `{question}`. {hint(question, known)}")


def _read(base: Rules, settings: dict[str, Any], readers: dict[str, Reader], where: str) -> Rules:
    values = {}
    for key, value in settings.items():
        if key not in readers:
            raise PolicyError(f"`{key}` is not a setting for {where}. {hint(key, readers)}")
        try:
            values[key] = readers[key](value)
        except ValueError as error:
            raise PolicyError(f"`{key}` at {where} {error}.") from None
    return replace(base, **values)


def _zone(value: Any) -> tzinfo:
    try:
        return ZoneInfo(value)
    except (ZoneInfoNotFoundError, ValueError, TypeError, OSError):
        raise ValueError('must name a time zone, such as "Europe/Paris"') from None


def _moment(zone: tzinfo | None) -> Reader:
    def read(value: Any) -> datetime:
        if zone is None:
            raise ValueError('needs a line such as timezone = "Europe/Paris" at the top')
        if not isinstance(value, date) or not 1970 < value.year < 9000:
            raise ValueError("must be a time such as 2027-02-01 23:59:59, with no quotes")
        if not isinstance(value, datetime):
            value = datetime.combine(value, time(23, 59, 59))
        if value.tzinfo:
            return value.astimezone(zone)
        if zone.utcoffset(value) != zone.utcoffset(value.replace(fold=1)):
            raise ValueError(f"is {value}, when the clocks change; add an offset such as -05:00")
        return value.replace(tzinfo=zone)

    return read


def _number(most: float) -> Reader:
    def read(value: Any) -> float:
        if type(value) not in (int, float) or not 0 <= value <= most:
            raise ValueError(f"must be a number from 0 to {most}")
        return value

    return read


def _count(value: Any) -> int:
    if type(value) is not int or value < 1:
        raise ValueError("must be a whole number, 1 or more")
    return value


def _attempt_rule(value: Any) -> str:
    if value not in ("last", "first", "best"):
        raise ValueError('must be "last", "first" or "best"')
    return value


def _name(value: Any) -> str:
    if type(value) not in (str, int):
        raise ValueError('must hold ids in quotes, such as "0042"')
    return str(value)


def _list(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise ValueError('must be a list, such as ["one", "two"]')
    return tuple(map(_name, value))


def _table(read_value: Reader) -> Reader:
    def read(value: Any) -> dict[str, Any]:
        if not isinstance(value, dict) or any(isinstance(v, dict) for v in value.values()):
            raise ValueError('must be a table with its ids in quotes: { "a.lovelace" = ... }')
        return {key: read_value(entry) for key, entry in value.items()}

    return read
