"""Which grades may leave the gradebook, as what number, and to whom. Files and API share this."""

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.lms import exceptions
from autograder.reports.feedback import feedback_page
from autograder.submissions.matching import match_roster, names_agree
from autograder.submissions.model import Submission
from autograder.submissions.roster import RosterEntry

HELD = {
    "missing": "nothing was handed in (--zero-missing gives 0)",
    "unreadable": "the work could not be read (--zero-unreadable gives 0)",
    "needs_marking": "written answers are still to be marked",
    "grader_error": "the grader has not finished with it",
}


@dataclass(frozen=True)
class Choices:
    zero_missing: bool = False
    zero_unreadable: bool = False
    scale: bool = True
    out_of: float | None = None  # the LMS's maximum, where no template gives it
    no_teams: bool = False


@dataclass
class Report:
    left_out: dict[str, str] = field(default_factory=dict)  # the reason, by who
    notes: list[str] = field(default_factory=list)

    def leave_out(self, grade: Grade, reason: str) -> None:
        self.left_out[label(grade)] = reason

    def sent(self, grade: Grade) -> None:
        if grade.status != "graded" and not grade.excused:
            self.notes.append(f"0 for {grade.status} work: {label(grade)}")

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)


def label(grade: Grade) -> str:
    named = grade.name and grade.name != grade.student
    return f"{grade.name} ({grade.student})" if named else grade.student


def why_held(grade: Grade, choices: Choices, has_grade: bool = False) -> str:
    """Empty if the grade may go out. A zero for absent work never replaces a grade in the LMS."""
    if grade.excused or grade.status == "graded":
        return ""
    asked = {"missing": choices.zero_missing, "unreadable": choices.zero_unreadable}
    if not asked.get(grade.status):
        return HELD[grade.status]
    if grade.flags:
        return f"gets no zero: {grade.flags[0]}"
    return f"{grade.status} here, but has a grade there already" if has_grade else ""


def points(grade: Grade, out_of: float | None, choices: Choices, report: Report) -> float:
    """The score of a grade that is not held, as a share of what the LMS marks out of."""
    score = grade.score or 0
    if score and out_of and grade.max_score and out_of != grade.max_score and choices.scale:
        report.note(
            f"Scores out of {grade.max_score:g} are scaled to {out_of:g}. --no-scale keeps them."
        )
        score = score * out_of / grade.max_score
    return round(score, 2)


def usual_maximum(grades: Sequence[Grade]) -> float:
    """Quiz forms can differ in their totals, and a column has only one."""
    counts = Counter(grade.max_score for grade in grades)
    return max(counts, key=counts.__getitem__, default=0)


def has_feedback(grade: Grade) -> bool:
    return grade.attempt is not None and grade.status in ("graded", "unreadable")


def read_grades(book: Gradebook, name: str, report: Report) -> list[Grade]:
    """The final grades, with what their attempts show about teams."""
    grades, team = list(book.grades(name)), ""
    if not grades:
        raise UserError(f"Nobody has a grade for {name} yet. Run `treegrade grade`.")
    exceptions.check_matches(book, name, grades)
    exceptions.check_unambiguous(book, name)
    if any(grade.status == "needs_marking" and not grade.excused for grade in grades):
        command = shlex.join(["treegrade", "serve", "--out", str(book.folder)])
        report.note(f"Written answers are still to be marked. Mark them with: {command}")
    sharing = Counter(grade.attempt for grade in grades)
    for grade in grades:
        if grade.status == "missing" and exceptions.has_time_left(book, grade):
            grade.flags.insert(0, exceptions.EXTENDED)
        attempt = book.attempts.get(grade.attempt) if grade.attempt else None
        if attempt and attempt.student != grade.student:
            grade.details["group"] = attempt.name
        elif attempt and sharing[attempt.id] == 1:
            alone = not _is_team(attempt.lms, attempt.name, RosterEntry("", grade.name))
            team = team if alone else attempt.name
    has_roster = any(grade.roster_id for grade in grades)
    doubt = _doubt(team, (one for one in grades if has_roster and not one.roster_id))
    return [_doubted(grade, doubt) for grade in grades]


def page_of(book: Gradebook, grade: Grade, addressed_to: str = "") -> bytes:
    """From the grade as it is stored, whatever name and ids the LMS has since lent it."""
    stored = book.grade(grade.assignment, grade.student) or grade
    return feedback_page(book, replace(stored, name=addressed_to or stored.name))


def pair_up(
    book: Gradebook,
    grades: Sequence[Grade],
    listed: Sequence[RosterEntry],
    where: str,
    report: Report,
) -> list[tuple[RosterEntry, Grade]]:
    """Each student that the LMS lists, with their grade: a missing one if we have none."""
    name = grades[0].assignment
    exceptions.check_ids(book, name, listed)
    ours = {grade.student: grade for grade in grades if grade.status != "missing" or grade.excused}
    matching = match_roster(map(_as_submission, ours.values()), listed)
    unmatched = []
    for student, reason in matching.unmatched.items():
        unmatched.append(grade := ours[matching.handed_in_as.get(student, student)])
        report.leave_out(grade, reason.replace("on the roster", where))
    pairs = {
        entry.rows: ours[matching.handed_in_as.get(student, student)]
        for student, entry in matching.entries.items()
    }
    teams = (
        ours[student].name
        for student, entry in matching.entries.items()
        if student not in matching.handed_in_as
        and _is_team(ours[student].lms, ours[student].name, entry)
    )
    doubt = _doubt(next(teams, ""), unmatched)
    doubtful = {entry.rows for entry in matching.doubtful}
    waiting = (_as_submission(grade) for grade in grades if exceptions.EXTENDED in grade.flags)
    extended = {entry.rows for entry in match_roster(waiting, matching.missing).entries.values()}
    ignored = set(book.policy().rules(name).ignore)
    for entry in matching.missing:
        grade = Grade("", entry.student, name=entry.name)
        if entry.rows in extended:
            grade.flags.append(exceptions.EXTENDED)
        if ignored & exceptions.ids_of(entry):
            grade.flags.append(exceptions.IGNORED)
        if entry.rows in doubtful:
            grade.flags.append("work that could be theirs matches more than one student")
        pairs[entry.rows] = _doubted(grade, doubt)
    return [(entry, pairs[entry.rows]) for entry in listed]


def _is_team(lms: str, name: str, entry: RosterEntry) -> bool:
    """Canvas downloads a team's work once, under one member's id, and the others look missing."""
    return lms == "canvas" and not names_agree(name, entry)


def _doubt(team: str, unmatched: Iterable[Grade]) -> str:
    """Why anyone who seems to be missing may not be."""
    if team:
        return f"`{team}` looks like a team with unknown members"
    # Work under a Canvas id that is not listed is no one else's: its author has left the course.
    stray = next((one for one in unmatched if one.attempt and "canvas" not in one.details), None)
    advice = "settle it with `match` or `ignore` in policy.toml"
    return f"`{stray.student}` could be anyone's work; {advice}" if stray else ""


def _doubted(grade: Grade, doubt: str) -> Grade:
    if grade.status != "missing" or not doubt:
        return grade
    return replace(grade, flags=[*grade.flags, doubt])


def _as_submission(grade: Grade) -> Submission:
    # With no LMS, matching takes `student` for a file's name, and trusts it.
    lms = grade.lms or ("stated" if grade.matched_by_hand else "")
    return Submission(grade.student, (), grade.name, lms, details=tuple(grade.details.items()))
