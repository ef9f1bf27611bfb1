"""The roster, who on it handed in what, and the quiz forms that they were dealt."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from autograder.gradebook import rows
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.model import Attempt, Link
from autograder.submissions.matching import Matching, match_roster
from autograder.submissions.model import Submission
from autograder.submissions.roster import RosterEntry

LATEST = ""  # the roster that a new assignment starts with
DOUBT = "Their work may be among the submissions that could not be matched to the roster."

# Moodle moves the time when any file is added, so a notebook keeps the earliest that it was seen
# with. But a time that another attempt has too came from a stale worksheet.
TAKE_TIME = """UPDATE attempts SET roster_time = ?1 WHERE id = ?2 AND roster_time != ?1 AND (
               roster_time = '' OR roster_time > ?1 OR EXISTS (
                   SELECT 1 FROM attempts AS other WHERE other.id != ?2
                   AND (other.assignment, other.student, other.roster_time)
                     = (attempts.assignment, attempts.student, attempts.roster_time)))"""


class People:
    def __init__(self, ledger: Ledger) -> None:
        self.db, self._ledger = ledger.db, ledger

    def roster(self, assignment: str = LATEST) -> list[RosterEntry]:
        text = self.db.value("SELECT entries FROM rosters WHERE assignment = ?", assignment)
        return [
            RosterEntry(student, name, tuple(map(tuple, ids)), group, tuple(map(tuple, columns)))
            for student, name, ids, group, columns in json.loads(text or "[]")
        ]

    def set_roster(
        self, entries: list[RosterEntry], who: str, assignment: str | None = None
    ) -> None:
        """Set the roster of one assignment, or of all. Assignments yet to come get it too."""
        # Matching looks at the first column. Most others hold what is none of our business.
        text = json.dumps(
            [[e.student, e.name, e.ids, e.group, e.columns[:1] + e.maximum] for e in entries]
        )
        with self.db.transaction():
            names = [assignment] if assignment else self.db.column("SELECT name FROM assignments")
            self._store_roster(LATEST, text)
            for name in names:
                changed = self.link(name) if self._store_roster(name, text) else set()
                changed |= self._take_times(name, entries)
                self._ledger.refresh(name, sorted(changed), who, "The roster changed")

    def inherit_roster(self, assignment: str) -> None:
        query = "INSERT OR IGNORE INTO rosters SELECT ?, entries FROM rosters WHERE assignment = ?"
        if self.db.run(query, assignment, LATEST).rowcount:
            self.link(assignment)

    def ids(self, assignment: str, student: str) -> list[str]:
        """Every id that a student goes by, for the methods of `Rules`."""
        return self._ledger.link(assignment, student).all_ids

    def going_by(self, assignment: str, ids: Iterable[str]) -> dict[str, list[str]]:
        """For each id, the students with a grade who go by it: none, one, or by mischance more."""
        found: dict[str, list[str]] = {one: [] for one in ids}
        query = "SELECT student FROM grades WHERE assignment = ? ORDER BY student"
        for student in self.db.column(query, assignment) if found else ():
            for one in found.keys() & self.ids(assignment, student):
                found[one].append(student)
        return found

    def deal(
        self, assignment: str, forms: Iterable[str], dealt: Mapping[str, str], who: str
    ) -> None:
        """Add to the forms known to be released, and to who got which, by any of their ids."""
        with self.db.transaction():
            is_first = not self.db.value(
                "SELECT 1 FROM dealt_forms WHERE assignment = ?", assignment
            )
            query = "INSERT OR IGNORE INTO released_forms VALUES (?, ?)"
            new = {
                form
                for form in {*forms, *dealt.values()}
                if self.db.run(query, assignment, form).rowcount
            }
            query = """INSERT INTO dealt_forms VALUES (?1, ?2, ?3)
                       ON CONFLICT (assignment, student)
                       DO UPDATE SET form = ?3 WHERE form != ?3"""
            moved = [
                student
                for student, form in dealt.items()
                if self.db.run(query, assignment, student, form).rowcount
            ]
            if not (new or moved):
                return
            if not is_first and len(dealt) == 1 and self._concerns_only(assignment, moved, new):
                self._ledger.refresh(assignment, moved, who, "Forms were dealt")
            elif self.db.value("SELECT 1 FROM attempts WHERE assignment = ?", assignment):
                self._ledger.refresh_all(assignment, who, "Forms were dealt")

    def dealt_forms(self, assignment: str) -> dict[str, str]:
        query = "SELECT student, form FROM dealt_forms WHERE assignment = ?"
        return dict(map(tuple, self.db.run(query, assignment)))

    def dealt_form(self, assignment: str, student: str) -> str | None:
        return self._ledger.dealt_form(assignment, self.ids(assignment, student))

    def link_upload(self, assignment: str, student: str) -> bool:
        """An LMS that signs its users in has said who this is, which spares matching the class."""
        query = """UPDATE links SET source = student, problem = ''
                   WHERE assignment = ? AND student = ? AND roster_id = student"""
        return self.db.run(query, assignment, student).rowcount > 0

    def link(self, assignment: str) -> set[str]:
        """Match everyone to the roster again. Returns the students whose grades that touches."""
        query = "SELECT * FROM links WHERE assignment = ?"
        old = {row["student"]: rows.link(row) for row in self.db.run(query, assignment)}
        roster = self.roster(assignment)
        if not (roster or old):
            return set()
        new = {}
        if roster:
            new = _links(self._match(assignment, self._latest_attempts(assignment), roster), roster)
        changed = {student for student in old | new if old.get(student) != new.get(student)}
        for student in changed:
            query = "DELETE FROM links WHERE assignment = ? AND student = ?"
            self.db.run(query, assignment, student)
            if link := new.get(student):
                values = (link.source, link.roster_id, link.name, json.dumps(link.ids))
                query = "INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?)"
                self.db.run(query, assignment, student, *values, link.problem)
        now_under = {link.roster_id: student for student, link in new.items() if link.roster_id}
        for student in old.keys() - new.keys():
            if successor := now_under.get(old[student].roster_id):
                self._hand_over(assignment, student, successor)
        # An id in the policy may have come to fit two students, or ceased to.
        moved = (link for links in (old, new) for s, link in links.items() if s in changed)
        excepted = self._ledger.policy().rules(assignment).students_excepted
        doubted = excepted.intersection(one for link in moved for one in link.all_ids)
        changed |= {
            student for student, link in new.items() if not doubted.isdisjoint(link.all_ids)
        }
        # Those with no link before or after: a team's own row goes when its members get theirs.
        query = "SELECT student FROM grades WHERE assignment = ?"
        return changed | (set(self.db.column(query, assignment)) - new.keys())

    def _concerns_only(self, assignment: str, students: list[str], forms: set[str]) -> bool:
        """Whether a deal leaves everyone else's grade alone, as one made at a launch does."""
        answered = """SELECT 1 FROM attempts
                      WHERE assignment = ? AND json_extract(result, '$.form') = ?"""
        return all(
            self._ledger.link(assignment, student).roster_id == student for student in students
        ) and not any(self.db.value(answered, assignment, form) for form in forms)

    def _store_roster(self, assignment: str, text: str) -> bool:
        query = """INSERT INTO rosters VALUES (?1, ?2)
                   ON CONFLICT (assignment) DO UPDATE SET entries = ?2 WHERE entries != ?2"""
        return self.db.run(query, assignment, text).rowcount > 0

    def _hand_over(self, assignment: str, student: str, successor: str) -> None:
        """Someone listed as missing has handed in under another id, and keeps their record."""
        for table in ("adjustments", "history"):
            query = f"UPDATE OR IGNORE {table} SET student = ? WHERE assignment = ? AND student = ?"
            self.db.run(query, successor, assignment, student)

    def _latest_attempts(self, assignment: str) -> Iterator[Attempt]:
        query = """SELECT *, max(turn) FROM standing_attempts WHERE assignment = ?
                   GROUP BY student ORDER BY id"""
        return map(rows.attempt, self.db.run(query, assignment))

    def _match(
        self, assignment: str, latest: Iterable[Attempt], roster: list[RosterEntry]
    ) -> Matching:
        rules = self._ledger.policy().rules(assignment)
        by_id = {value: entry for entry in roster for _, value in entry.ids}
        by_id |= {entry.student: entry for entry in roster}

        def claim(one: Attempt) -> Submission:
            stated = one.student if one.lms == "lti" else rules.match.get(one.student)
            if entry := by_id.get(stated or ""):
                return Submission(one.student, (), entry.name, "stated", details=entry.ids)
            details = tuple(one.details.items())
            return Submission(one.student, (), one.name, one.lms, details=details)

        claims = [claim(one) for one in latest if one.student not in rules.ignore]
        # Matching may list an entry under another of its ids; `rows` leads back to it.
        return match_roster(claims, [replace(e, rows=(n,)) for n, e in enumerate(roster)])

    def _take_times(self, assignment: str, roster: list[RosterEntry]) -> set[str]:
        """Moodle's worksheet says when each student's latest work came; its download does not."""
        latest = {a.student: a for a in self._latest_attempts(assignment) if a.lms == "moodle"}
        if not latest:
            return set()
        matching, changed = self._match(assignment, latest.values(), roster), set()
        for one in matching.submissions:
            if one.submitted_at:
                attempt = latest[matching.handed_in_as.get(one.student, one.student)]
                if self.db.run(TAKE_TIME, one.submitted_at.isoformat(), attempt.id).rowcount:
                    changed.update(self._ledger.sharing(assignment, attempt.student))
        return changed


def _links(matching: Matching, roster: list[RosterEntry]) -> dict[str, Link]:
    def link(student: str, source: str, entry: RosterEntry, problem: str = "") -> Link:
        roster_id = roster[entry.rows[0]].student
        return Link(student, source, roster_id, entry.name, dict(entry.ids), problem)

    doubted = {entry.student for entry in matching.doubtful}
    links = [link(e.student, "", e, DOUBT * (e.student in doubted)) for e in matching.missing]
    for student, entry in matching.entries.items():
        links.append(link(student, matching.handed_in_as.get(student, student), entry))
    for student, reason in matching.unmatched.items():
        source = matching.handed_in_as.get(student, student)
        problem = f"This submission {reason}. `match` in the policy can say whose it is."
        links.append(Link(student, source, problem=problem))
    return {one.student: one for one in links}
