"""Take a student's notebook, or say why not. Whatever is taken is on disk when this returns."""

import hashlib
import threading
import time
from collections import deque
from collections.abc import Hashable
from datetime import datetime, timedelta

from autograder.course.catalogue import Course
from autograder.errors import UserError
from autograder.gradebook.model import Attempt
from autograder.judge.choose import choose
from autograder.judge.results import Job
from autograder.submissions.limits import MB
from autograder.submissions.model import Submission, SubmittedFile
from autograder.submissions.notebook import Unreadable
from autograder.submissions.roster import RosterEntry
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.roster import enrol
from autograder.web.lti.sessions import Session

MAX_BYTES = 20 * MB
PER_MINUTE = 10  # files sent, taken or not
PER_DAY = 50  # attempts stored, at one assignment
TOO_LARGE = f"It is larger than the limit of {MAX_BYTES // MB} MB. Clear its outputs and save it."


class Refused(UserError):
    def __init__(self, reason: str, status: int = 400) -> None:
        super().__init__(reason)
        self.status = status


class RateLimit:
    def __init__(self) -> None:
        self._recent: deque[tuple[float, Hashable]] = deque()
        self._lock = threading.Lock()

    def count(self, who: Hashable) -> None:
        with self._lock:
            while self._recent and self._recent[0][0] < time.monotonic() - 60:
                self._recent.popleft()
            if sum(other == who for _, other in self._recent) >= PER_MINUTE:
                raise Refused(f"The limit is {PER_MINUTE} files a minute. Wait a minute.", 429)
            self._recent.append((time.monotonic(), who))


def used(attempts: list[Attempt]) -> int:
    return sum(attempt.status != "unreadable" for attempt in attempts)


def hand_in(
    course: Course,
    room: Classroom,
    who: Session,
    name: str,
    file: tuple[str, bytes],
    now: datetime,
) -> int:
    """Returns the attempt's id."""
    file_name, content = file
    _check(course, name, file, room.book.people.dealt_form(name, who.user) or "")
    notebook = SubmittedFile(file_name, hashlib.sha256(content).hexdigest(), lambda: content)
    with room.db.transaction():
        # If they left the class list after their launch, their work must not go to a namesake.
        enrol(room, RosterEntry(who.user, who.name, (("id", who.user),)))
        attempts = room.book.attempts.of(name, who.user)
        # A second click, or a receipt that was lost on the way, must not cost an attempt.
        if attempts and [digest for _, digest in attempts[-1].files] == [notebook.digest]:
            return attempts[-1].id
        if why := room.terms(name, who.user, now).why_closed(used(attempts)):
            raise Refused(why, 403)
        if sum(now - one.received_at < timedelta(days=1) for one in attempts) >= PER_DAY:
            raise Refused(f"The limit is {PER_DAY} attempts in 24 hours.", 429)
        submission = Submission(who.user, (notebook,), who.name, "lti", now)
        return room.book.attempts.add(name, submission, who.name)


def _check(course: Course, name: str, file: tuple[str, bytes], form: str) -> None:
    """The judge's own reading of the file, which runs none of it."""
    if len(file[1]) > MAX_BYTES:
        raise Refused(TOO_LARGE, 413)
    try:
        chosen, _ = choose(course, Job("", name, (file,)))
    except Unreadable as cause:
        raise Refused(str(cause)) from None
    if chosen.assignment.form != form:
        raise Refused("It is not your form of this quiz. Download yours, and answer that one.")
    if all(piece.untouched or not piece.source.strip() for piece in chosen.pieces):
        raise Refused("It is the handout, with no answers in it. Save your work, then choose it.")
