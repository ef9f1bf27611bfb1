"""Whose number a Moodle download carries: a participant's, or for a team the group's id.

The two look alike, a group's id can equal a stranger's participant number, and Moodle's importers
go by the number alone. So a number goes out only as `details["participant"]`, which a worksheet
or the instructor's word has confirmed.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.lms.outgoing import Choices, page_of
from autograder.lms.sheets.model import FeedbackFile
from autograder.submissions.roster import RosterEntry
from autograder.submissions.table import squashed

GIVE_WORKSHEET = 'Choose "Download grading worksheet" on the assignment, and give it as --template.'


class MayBeTeams(UserError):
    def __init__(self) -> None:
        super().__init__(
            "Moodle's download does not say whether its numbers are students' or teams', and a "
            f"team's number can send a grade to the wrong student. {GIVE_WORKSHEET} Or, if "
            '"Students submit in groups" is off, add --no-teams, and --out-of with the '
            "assignment's maximum grade."
        )


def confirm(book: Gradebook, grades: list[Grade], choices: Choices) -> list[Grade]:
    roster = {entry.student: entry for entry in book.people.roster(grades[0].assignment)}

    def confirmed(grade: Grade) -> Grade:
        if grade.lms != "moodle":
            return grade
        number, entry = grade.details.get("moodle"), roster.get(grade.roster_id)
        if entry and number == entry.id("moodle"):
            grade = replace(grade, details=grade.details | {"group": entry.group})
        elif not choices.no_teams or grade.matched_by_hand:
            return grade
        if choices.no_teams and (team := grade.details.get("group") if number else grade.name):
            raise UserError(f"`{team}` is a team, so --no-teams cannot be right. {GIVE_WORKSHEET}")
        return replace(grade, details=grade.details | {"participant": number or ""})

    return list(map(confirmed, grades))


def feedback(
    book: Gradebook, grades: list[Grade], listed: Sequence[RosterEntry]
) -> Iterator[FeedbackFile]:
    """In a team assignment, older importers read a participant number and newer a group's id."""
    teams: dict[tuple[str, str], list[Grade]] = defaultdict(list)
    for grade in grades:
        attempt = book.attempts.get(grade.attempt or 0)
        assert attempt
        participant, team = grade.details.get("participant"), grade.details.get("group")
        number, joint = attempt.details.get("moodle"), attempt.details.get("joint", "/")
        if number and team and squashed(team) == squashed(attempt.name):
            teams[number, _file_name(team, number, joint)].append(grade)
        # A version that downloads a team's work once for each member takes it back the same way.
        elif participant and (not team or participant == number):
            yield FeedbackFile(_file_name(grade.name, participant, joint), page_of(book, grade))
    participants = {entry.id("moodle") for entry in listed} - {""}
    for (number, name), members in teams.items():
        pages = {page_of(book, grade, grade.details["group"]) for grade in members}
        if participants and number not in participants and len(pages) == 1:
            yield FeedbackFile(name, pages.pop(), len(members))


def _file_name(name: str, number: str, joint: str) -> str:
    # Moodle splits the name at underscores, and skips one that starts with `.` or `~`.
    name = " ".join(re.sub(r"[\W_]", " ", name).split())[:60] or "Participant"
    return f"{name}_{number}_assignsubmission_file{joint}feedback.html"
