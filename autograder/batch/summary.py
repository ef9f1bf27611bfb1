"""What a run of `grade` did, and what it leaves for the instructor to do."""

import shlex
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Standing, latest
from autograder.gradebook.policy import ambiguous
from autograder.reports.changes import STATUS_WORDS, describe_change
from autograder.wording import count, number

LISTED = 40  # students on one line; grades.csv has them all
OLD_DOWNLOAD = "This is an earlier attempt, and the later one stands. See `use_attempt`."
ENOUGH_ZEROS = 5  # with fewer students, all of them may simply be wrong


@dataclass
class Summary:
    name: str
    folder: Path  # the gradebook's
    judged: int
    replayed: int
    statuses: Counter[str] = field(default_factory=Counter)
    scores: list[float] = field(default_factory=list)
    maximums: set[float] = field(default_factory=set)
    moved: dict[str, str] = field(default_factory=dict)  # how, by student
    attention: dict[str, list[str]] = field(
        default_factory=lambda: defaultdict(list)
    )  # who, by why
    unsandboxed: int = 0
    failures: int = 0  # attempts that the next run will try again
    unknown_ids: list[str] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)  # of those known by an LMS's number
    unearned: list[str] = field(default_factory=list)  # questions on which nobody scored

    def __str__(self) -> str:
        return "\n".join(map(_printable, self._lines()))

    def _lines(self) -> Iterator[str]:
        counts = [f"{n} {words}" for s, words in STATUS_WORDS.items() if (n := self.statuses[s])]
        yield f"{self.name}: {count(self.statuses.total(), 'student')}; {', '.join(counts)}."
        if self.scores:
            so_far = " so far" if self.statuses["needs_marking"] else ""
            yield (
                f"Scores{so_far}: mean {statistics.fmean(self.scores):.1f}, "
                f"median {number(statistics.median(self.scores))}, "
                f"from {number(min(self.scores))} to {number(max(self.scores))}, "
                f"out of {' or '.join(map(number, sorted(self.maximums)))}."
            )
        if self.judged:
            replayed = f", {self.replayed} of them from the record" if self.replayed else ""
            yield f"Judged {count(self.judged, 'notebook')}{replayed}."
        else:
            yield "No notebook needed judging."
        if self.unsandboxed:
            yield f"Graded WITHOUT THE SANDBOX: {count(self.unsandboxed, 'student')}."
        yield from _section(
            "Grades that moved", [(self._who(s), how) for s, how in self.moved.items()]
        )
        attention = [(_some([*map(self._who, them)]), why) for why, them in self.attention.items()]
        yield from _section("For your attention", attention)
        if self.unknown_ids:
            yield ""
            yield f"The policy names students who are not here: {_some(self.unknown_ids)}."
            yield "It takes an id, a username or an email address, and not a name."
        if self.unearned:
            yield ""
            yield f"Nobody scored on {_some(self.unearned)}."
            yield "If that was not in their handout, `drop` it in the policy."
        if self.failures:
            yield ""
            yield f"The grader failed on {count(self.failures, 'notebook')}. Run again to retry."
        yield ""
        yield f"Grades    {self.folder / self.name / 'grades.csv'}"
        yield f"Feedback  {self.folder / self.name / 'feedback'}"
        yield f"Report    {self.folder / self.name / 'report.html'}"
        if self.statuses["needs_marking"]:
            yield f"Marking   treegrade serve --out {shlex.quote(str(self.folder))}"

    def _who(self, student: str) -> str:
        return f"{student} ({self.names[student]})" if student in self.names else student


def summarise(
    book: Gradebook, name: str, since: int, given: set[int], judged: int, replayed: int
) -> Summary:
    """`since` is the last line of history already reported; `given`, the attempts in the paths."""
    summary = Summary(name, book.folder, judged, replayed)
    scored: Counter[str] = Counter()
    zeros: Counter[str] = Counter()
    for grade in book.grades(name):
        if grade.name and grade.student.isdigit():
            summary.names[grade.student] = grade.name
        scored.update(question for question, score in grade.scores.items() if score)
        zeros.update(q for q, score in grade.scores.items() if score == 0 and grade.points.get(q))
        summary.statuses[grade.status] += 1
        summary.unsandboxed += not grade.sandboxed
        if grade.score is not None:
            summary.scores.append(grade.score)
            summary.maximums.add(grade.max_score)
        for why in filter(None, ["" if grade.excused else grade.reason, *grade.flags]):
            summary.attention[why].append(grade.student)
        if grade.attempts > 1:
            attempts = book.attempts.of(name, grade.student)
            untimed = {attempt.id for attempt in attempts if not attempt.submitted_at}
            if latest(attempts).id not in given and untimed & given:
                summary.attention[OLD_DOWNLOAD].append(grade.student)
    summary.unearned = [q for q, n in zeros.items() if n >= ENOUGH_ZEROS and not scored[q]]
    named = book.people.going_by(name, book.policy().rules(name).students_named)
    summary.unknown_ids = sorted(one for one, students in named.items() if not students)
    for one, students in named.items():
        if len(students) > 1:
            summary.attention[ambiguous(one)] = students
    summary.failures = book.attempts.failures(name)
    for student, its_changes in groupby(book.history_after(name, since), lambda c: c.student):
        changes = list(its_changes)
        before, after = changes[0].before, changes[-1].after
        if before and (how := describe_change(before, after)) and not _was_missing(before):
            summary.moved[student] = how
    return summary


def _was_missing(standing: Standing) -> bool:
    return standing.status == "missing" and not standing.excused


def _section(heading: str, lines: list[tuple[str, str]]) -> Iterator[str]:
    if lines:
        yield from ("", f"{heading}:")
        yield from (f"  {who}: {what}" for who, what in lines)


def _some(students: list[str]) -> str:
    more = f" and {len(students) - LISTED} more" if len(students) > LISTED else ""
    return ", ".join(students[:LISTED]) + more


def _printable(line: str) -> str:
    """A file's name must not move the cursor or recolour the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)
