"""Send released scores to the LMS until it has them all."""

import json
import math
import time
from datetime import UTC, datetime
from pathlib import Path

from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.grade import Grade as Score
from pylti1p3.lineitem import LineItem

from autograder.web.lti.background import Rounds, backoff
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.roster import fetch_roster, roster_is_wanted
from autograder.web.lti.scores import Delivery, deliveries, delivery
from autograder.web.lti.services import COLUMN_SCOPE, SCORE_SCOPE, Connector, LmsTrouble, explained
from autograder.web.lti.tool import Tool

CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
LONGEST_RETRY_SECONDS = 3600
TURN_SECONDS = 10  # before the next course is served
EXTENSION_CHECK_SECONDS = 60
NO_COLUMN = "The LMS has no gradebook column for this link. Give it a grade there, and open it."


class Rosters(Rounds):
    def visit(self, room: Classroom) -> float:
        if roster_is_wanted(room):
            fetch_roster(self.tool, room)
        return math.inf


class Passback(Rounds):
    """One sender, which sends only the present grade, and never twice in the same second.

    So if a request that we gave up on arrives late, the LMS refuses it for its older timestamp.
    """

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool, "passback")
        self._settled: dict[Path, tuple[int, float]] = {}

    def visit(self, room: Classroom) -> float:
        state = room.state()
        seen, until = self._settled.get(room.folder, (0, 0))
        if seen != state or until <= time.time():
            until = self._send_what_is_due(room)
            self._settled[room.folder] = (state, until)
        return until - time.time()

    def _send_what_is_due(self, room: Classroom) -> float:
        """Returns when to look again."""
        found = [one for name in room.released() for one in deliveries(room, name)]
        again, end_of_turn = math.inf, time.time() + TURN_SECONDS
        # Those that have failed go last, so that one bad score cannot hold up the rest.
        for one in sorted(found, key=lambda one: one.failures):
            if self.stopping.is_set() or time.time() > end_of_turn:
                return 0
            if one.state == "extended":
                again = min(again, time.time() + EXTENSION_CHECK_SECONDS)
            elif one.score:
                again = min(again, self._send_if_due(room, one))
        return again

    def _send_if_due(self, room: Classroom, one: Delivery) -> float:
        # Moodle refuses a timestamp in the same second as the last.
        if (due := max(one.retry_at, math.floor(one.tried_at) + 1)) > time.time():
            return due
        connector = self.tool.connector(room.platform(self.tool.platforms))
        with room.db.transaction():
            grade = room.book.grade(one.grade.assignment, one.grade.student)
            column = [c for c in room.columns(one.grade.assignment) if c["link"] == one.link]
            if not (grade and column and (one := delivery(room, one.link, grade)).score):
                return math.inf
            now, key = time.time(), (one.link, grade.roster_id)
            query = "INSERT OR REPLACE INTO lti_scores VALUES (?, ?, '', ?, ?, ?, 0, 0, '')"
            room.db.run(query, *key, one.score, now, one.failures)
        try:
            with explained():
                _post(connector, column[0]["url"] or _make_column(connector, room, one), one, now)
        except LmsTrouble as trouble:
            wait = backoff(one.failures + 1, LONGEST_RETRY_SECONDS) if trouble.refused else 0
            query = """UPDATE lti_scores SET failures = failures + 1, retry_at = ?, refused = ?,
                       problem = ? WHERE link = ? AND student = ?"""
            room.db.run(query, now + wait, trouble.refused, str(trouble), *key)
            if not trouble.refused:
                raise  # the whole course backs off
            return now + wait
        query = "UPDATE lti_scores SET delivered = tried WHERE link = ? AND student = ?"
        room.db.run(query, *key)
        return math.inf


def _post(connector: Connector, url: str, one: Delivery, now: float) -> None:
    # Canvas would otherwise count each score as an attempt, handed in at that moment.
    extension = {CANVAS_SUBMISSION: {"new_submission": False}}
    score = (
        Score()
        .set_user_id(one.grade.roster_id)
        .set_timestamp(datetime.fromtimestamp(now, UTC).isoformat(timespec="milliseconds"))
        .set_activity_progress("Completed")
        .set_extra_claims(json.loads(one.score) | extension)
    )
    service = {"scope": [SCORE_SCOPE], "lineitem": url}
    AssignmentsGradesService(connector, service).put_grade(score)  # type: ignore[arg-type]


def _make_column(connector: Connector, room: Classroom, one: Delivery) -> str:
    """For a link that came without one, where the LMS lets us."""
    if not room.get("columns url"):
        raise LmsTrouble(NO_COLUMN, refused=True)
    name = one.grade.assignment
    wanted = (
        LineItem()
        .set_label(room.book.outline(name).title)
        .set_score_maximum(one.grade.max_score)
        .set_resource_link_id(one.link)
    )
    service = {"scope": [COLUMN_SCOPE], "lineitems": room.get("columns url")}
    columns = AssignmentsGradesService(connector, service)  # type: ignore[arg-type]
    url = columns.find_or_create_lineitem(wanted, "resource_link_id").get_id()
    if not url:
        raise LmsTrouble(NO_COLUMN, refused=True)
    room.db.run("UPDATE lti_columns SET url = ? WHERE link = ?", url, one.link)
    return url
