"""The rules of one assignment: deadlines, penalties and exceptions."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from typing import TypeVar

T = TypeVar("T")
DAY = timedelta(days=1)


def ambiguous(one: str) -> str:
    return f"`{one}` in policy.toml fits more than one student. Use another of their ids."


def lookup(table: Mapping[str, T], ids: Iterable[str]) -> T | None:
    """The entry under the first of a student's ids that has one."""
    return next((table[one] for one in ids if one in table), None)


@dataclass(frozen=True)
class Rules:
    """Methods take every id that a student goes by, since the policy may use any of them."""

    timezone: tzinfo | None = None
    due: datetime | None = None
    closes: datetime | None = None
    grace_minutes: float = 0
    late_percent_per_day: float = 0
    late_percent_max: float = 100
    attempt: str = "last"
    max_attempts: int | None = None
    drop: tuple[str, ...] = ()
    points: dict[str, float] = field(default_factory=dict)
    excused: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    extensions: dict[str, datetime] = field(default_factory=dict)
    submitted: dict[str, datetime] = field(default_factory=dict)
    use_attempt: dict[str, int] = field(default_factory=dict)
    match: dict[str, str] = field(default_factory=dict)

    @property
    def students_excepted(self) -> frozenset[str]:
        tables = (self.excused, self.ignore, self.extensions, self.submitted, self.use_attempt)
        return frozenset[str]().union(*tables)

    @property
    def students_named(self) -> set[str]:
        """Those who should have a grade."""
        return {*self.students_excepted.difference(self.ignore), *self.match, *self.match.values()}

    def due_for(self, ids: Iterable[str]) -> datetime | None:
        return lookup(self.extensions, ids) or self.due

    def closes_for(self, ids: Iterable[str]) -> datetime | None:
        return self.closes and max(self.closes, lookup(self.extensions, ids) or self.closes)

    def is_extended(self, ids: Iterable[str], time: datetime) -> bool:
        """Whether they have an extension, and work handed in at this time would meet it."""
        until = lookup(self.extensions, ids)
        return until is not None and not self._past(until, time)

    def is_closed(self, ids: Iterable[str], time: datetime) -> bool:
        return self._past(self.closes_for(ids), time) > timedelta(0)

    def days_late(self, ids: Iterable[str], time: datetime) -> int:
        """Started periods of 24 hours since the deadline, or 0 within the grace."""
        return math.ceil(self._past(self.due_for(ids), time) / DAY)

    def late_percent(self, days: int) -> float:
        return min(days * self.late_percent_per_day, self.late_percent_max)

    def zoned(self, time: datetime) -> datetime:
        """Some LMSs give a time with no zone. It is on the course's clock."""
        return time if time.tzinfo else time.replace(tzinfo=self.timezone or UTC)

    def _past(self, deadline: datetime | None, time: datetime) -> timedelta:
        if deadline is None:
            return timedelta(0)
        past = self.zoned(time).astimezone(UTC) - deadline.astimezone(UTC)
        return past if past > timedelta(minutes=self.grace_minutes) else timedelta(0)


@dataclass(frozen=True)
class Policy:
    defaults: Rules = field(default_factory=Rules)
    assignments: dict[str, Rules] = field(default_factory=dict)

    def rules(self, assignment: str) -> Rules:
        return self.assignments.get(assignment, self.defaults)
