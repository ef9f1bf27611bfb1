"""Keep a course's roster in step with the LMS's class list, and with whoever launches."""

import time
from collections.abc import Iterable
from dataclasses import replace

from autograder.gradebook.database import now, storable
from autograder.submissions.roster import RosterEntry
from autograder.web.lti.claims import course_roles, is_student, roster_entry
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.services import ROSTER_SCOPE, explained
from autograder.web.lti.tool import Tool

MEMBERS = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
WHO = "the LMS"
FRESH_SECONDS = 3600


def enrol(room: Classroom, person: RosterEntry) -> None:
    """Call inside a transaction. A launch may give ids that the class list does not."""
    roster = {entry.student: entry for entry in room.book.people.roster()}
    known = roster.get(person.student)
    if known is None or dict(person.ids).keys() - dict(known.ids).keys():
        roster[person.student] = _merged(person, known or person)
        _store(room, roster.values())


def request_roster(room: Classroom, even_if_fresh: bool = False) -> None:
    stale = time.time() - float(room.get("roster asked") or 0) > FRESH_SECONDS
    if room.get("roster url") and (stale or even_if_fresh):
        room.set("roster asked", str(time.time()))


def roster_is_wanted(room: Classroom) -> bool:
    return room.get("roster asked") != room.get("roster answered")


def fetch_roster(tool: Tool, room: Classroom) -> None:
    asked, before = room.get("roster asked"), {one.student for one in room.book.people.roster()}
    connector = tool.connector(room.platform(tool.platforms))
    with explained():
        pages = connector.get_paginated_data([ROSTER_SCOPE], room.get("roster url"), accept=MEMBERS)
        listed = {
            user: roster_entry(user, member, member.get("lis_person_sourcedid"))
            for page in pages
            for member in page["body"]["members"]
            if member.get("status", "Active") == "Active"
            and is_student(course_roles(member["roles"]))
            and (user := storable(str(member["user_id"])))
        }
    with room.db.transaction():
        # Whoever has left keeps their place if there is anything of theirs to lose.
        query = "SELECT student FROM attempts UNION SELECT student FROM adjustments"
        with_work = set(room.db.column(query))
        kept = {
            entry.student: entry
            for entry in room.book.people.roster()
            if entry.student in listed or entry.student in with_work or entry.student not in before
        }
        for user, entry in listed.items():
            kept[user] = _merged(kept.get(user, entry), entry)
        _store(room, kept.values())
        room.set("roster answered", asked)
        room.set("roster fetched", now())


def _merged(other: RosterEntry, preferred: RosterEntry) -> RosterEntry:
    ids = tuple((dict(other.ids) | dict(preferred.ids)).items())
    return RosterEntry(preferred.student, preferred.name or other.name, ids)


def _store(room: Classroom, entries: Iterable[RosterEntry]) -> None:
    """An id that is someone else's is left out, or two people would share a grade or a deadline."""
    entries = list(entries)
    taken = {entry.student for entry in entries}
    distinct = []
    for entry in entries:
        ids = tuple(pair for pair in entry.ids if pair[0] == "id" or pair[1] not in taken)
        taken.update(value for _, value in ids)
        distinct.append(replace(entry, ids=ids))
    room.book.people.set_roster(distinct, WHO)
