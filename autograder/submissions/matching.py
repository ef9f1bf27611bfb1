"""Decide which student on a roster each submission is from, and never guess between two."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from autograder.submissions.headings import ID_KINDS
from autograder.submissions.model import Submission
from autograder.submissions.roster import RosterEntry
from autograder.submissions.table import squashed
from autograder.submissions.times import written_time

LMS_NUMBERS = ("canvas", "moodle")  # these mean nothing outside their own LMS
NAMES_TEAMS = ("canvas", "moodle", "blackboard", "brightspace")
Key = tuple[str, str]


@dataclass(frozen=True)
class Matching:
    submissions: list[Submission]  # with the roster's names and ids; a team's once per member
    entries: dict[str, RosterEntry]  # by student
    unmatched: dict[str, str]  # the reason, by student
    missing: list[RosterEntry]
    doubtful: list[RosterEntry]  # those of the missing whose work may be among the unmatched
    handed_in_as: dict[str, str]  # for a team's members, the `student` that the work came under


def match_roster(submissions: Iterable[Submission], roster: Sequence[RosterEntry]) -> Matching:
    index = _Index(roster)
    shared, handed_in_as = _share_team_work(list(submissions), index)
    found = {one.student: index.find(one) for one in shared}
    claims: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for student, (rank, candidates) in found.items():
        if len(candidates) == 1:
            claims[candidates[0].student].append((rank, student))
    entries, unmatched = {}, {}
    for student, (rank, candidates) in found.items():
        if len(candidates) != 1:
            names = " or ".join(map(_label, candidates[:4]))
            unmatched[student] = f"could be {names}" if names else "matches no one on the roster"
            continue
        rivals = (who for as_sure, who in claims[candidates[0].student] if as_sure <= rank)
        if rival := next((who for who in rivals if who != student), ""):
            unmatched[student] = f"could be {_label(candidates[0])}, but so could `{rival}`"
        else:
            entries[student] = candidates[0]
    taken = {entry.student for entry in entries.values()}
    doubted = {entry.student for student in unmatched for entry in found[student][1]}
    kind = _usual_kind(entries)
    used = set(found)
    missing = {}
    for entry in roster:
        if entry.student not in taken:
            missing[entry.student] = _keyed(entry, kind, used)
            used.add(missing[entry.student].student)
    return Matching(
        [_enriched(one, entries[one.student]) if one.student in entries else one for one in shared],
        entries,
        unmatched,
        list(missing.values()),
        [entry for student, entry in missing.items() if student in doubted],
        handed_in_as,
    )


class _Index:
    def __init__(self, roster: Sequence[RosterEntry]) -> None:
        self.entries: dict[Key, list[RosterEntry]] = defaultdict(list)
        for entry in roster:
            for key in set(_entry_keys(entry)):
                self.entries[key].append(entry)

    def find(self, submission: Submission) -> tuple[int, list[RosterEntry]]:
        """The entries that the surest clue points to, and that clue's rank."""
        for rank, (keys, check_name) in enumerate(_clues(submission)):
            candidates = {
                entry.student: entry
                for key in keys
                for entry in self.entries.get(key, ())
                if not _contradicts(submission, entry)
                and (not check_name or names_agree(submission.name, entry))
            }
            if candidates:
                return rank, list(candidates.values())
        return 0, []

    def team(self, submission: Submission) -> list[RosterEntry]:
        """An LMS puts a team's name where a student's would be."""
        name = _folded(submission.name or submission.student)
        if submission.lms not in NAMES_TEAMS or ("folded name", name) in self.entries:
            return []
        return self.entries.get(("group", name), [])


def _entry_keys(entry: RosterEntry) -> Iterator[Key]:
    for kind, value in entry.ids:
        yield kind, value
        yield "any id", value
        if kind not in LMS_NUMBERS:
            yield "school id", value
            yield "loose id", value.casefold()
            yield "loose id", value.casefold().partition("@")[0]
    if _folded(entry.group):
        yield "group", _folded(entry.group)
    words = re.split(r"[\s,]+", entry.name)[:10] if squashed(entry.name) else []
    for turn in range(len(words)):  # "Lovelace, Ada King" is also "Ada King Lovelace"
        name = " ".join(words[turn:] + words[:turn])
        yield from (("name", name), ("loose name", squashed(name)), ("folded name", _folded(name)))
        yield "name", entry.name


def _clues(submission: Submission) -> list[tuple[list[Key], bool]]:
    """From surest to least sure; and whether the name must bear the clue out."""
    own = [(kind, value) for kind, value in submission.details if kind in ID_KINDS]
    school = [value for kind, value in own if kind not in LMS_NUMBERS]
    plain = [] if submission.lms else [submission.student]
    names = [name for name in (*plain, submission.name) if name]
    return [
        ([pair for pair in own if pair[0] == "canvas"], False),
        # A team's number, or one from another assignment, can equal someone's participant number.
        ([pair for pair in own if pair[0] == "moodle"], True),
        ([pair for pair in own if pair[0] not in LMS_NUMBERS], False),
        ([("school id", value) for value in school], False),
        ([("any id", value) for value in plain], False),
        ([("id", submission.student)] if submission.lms else [], True),
        ([("name", name) for name in names], False),
        ([("loose id", value.casefold()) for value in plain + school], False),
        ([("loose name", squashed(name)) for name in names], False),
        ([("folded name", _folded(name)) for name in names], False),
    ]


def _contradicts(submission: Submission, entry: RosterEntry) -> bool:
    """Two people can share a name; an id that differs shows that they do."""
    pairs = [(submission.detail(kind), entry.id(kind)) for kind in ("canvas", "sis", "login")]
    same = [ours.casefold() == theirs.casefold() for ours, theirs in pairs if ours and theirs]
    return bool(same) and not any(same)


def names_agree(name: str, entry: RosterEntry) -> bool:
    # Under blind marking the name is Moodle's word for "Participant". Any other is a team's.
    if name and entry.id("moodle"):
        word = _folded(entry.columns[0][1]).removesuffix(entry.id("moodle"))
        if (blind := bool(word) and _folded(name).endswith(word)) or not entry.name:
            return blind
    if not name or not entry.name:
        return True
    words = [word for part in re.split(r"[\s,]+", entry.name) if (word := _folded(part))]
    return sum(word in _folded(name) for word in words) >= min(2, len(words))


def _share_team_work(
    submissions: list[Submission], index: _Index
) -> tuple[list[Submission], dict[str, str]]:
    teams = [index.team(one) for one in submissions]
    alone = [one for one, team in zip(submissions, teams, strict=True) if not team]
    with_own_work = {entry.student for one in alone for entry in index.find(one)[1]}
    shared, handed_in_as = [], {}
    used = {one.student for one in alone}
    for one, team in zip(submissions, teams, strict=True):
        members = [entry for entry in team if entry.student not in with_own_work]
        if not members:
            shared.append(one)
        for entry in members:
            student = _keyed(entry, one.lms, used).student
            details = one.details if student == one.student and one.lms == "canvas" else entry.ids
            details += (("group", entry.group),)
            note = f"Handed in by the team {entry.group}."
            shared.append(
                replace(
                    one, student=student, name=entry.name, details=details, notes=(*one.notes, note)
                )
            )
            handed_in_as[student] = one.student
    return shared, handed_in_as


def _enriched(submission: Submission, entry: RosterEntry) -> Submission:
    own = {kind for kind, _ in submission.details}
    time = submission.submitted_at
    if not time and entry.id("moodle") and entry.id("moodle") == submission.detail("moodle"):
        time = written_time(entry.cell("handed in"))
    extra = [pair for pair in entry.ids if pair[0] not in own]
    return replace(
        submission,
        name=entry.name or submission.name,
        submitted_at=time,
        details=(*submission.details, *extra),
    )


def _usual_kind(entries: dict[str, RosterEntry]) -> str:
    """The kind of id that the class handed in under, for the missing to be listed under too."""
    kinds = Counter(kind for key, one in entries.items() for kind, value in one.ids if value == key)
    return max(kinds, key=kinds.__getitem__, default="")


def _keyed(entry: RosterEntry, kind: str, used: Container[str]) -> RosterEntry:
    choices = (entry.id(kind), entry.student, f"{entry.student} (roster)")
    return replace(
        entry, student=next((one for one in choices if one and one not in used), choices[-1])
    )


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", squashed(text))
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")


def _label(entry: RosterEntry) -> str:
    return f"{entry.name} ({entry.student})" if entry.name and entry.ids else entry.student
