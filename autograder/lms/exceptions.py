"""Keep the policy's exceptions in force for students as an LMS lists them."""

from collections.abc import Sequence
from datetime import UTC, datetime

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.submissions.roster import RosterEntry

EXTENDED = "their extension is still running"
IGNORED = "policy.toml ignores them"


def check_matches(book: Gradebook, name: str, grades: list[Grade]) -> None:
    """Without its `match`, the work would go to whoever has the id that it came under."""
    match = book.policy().rules(name).match
    for grade in grades:
        if grade.attempt and not grade.matched_by_hand and (whose := match.get(grade.student)):
            raise UserError(
                f"policy.toml matches `{grade.student}` to `{whose}`, who is on no roster here or "
                f"has other work. Put `match` right, or give `treegrade grade {name}` a --roster."
            )


def check_unambiguous(book: Gradebook, name: str) -> None:
    excepted = book.policy().rules(name).students_excepted
    for one, students in book.people.going_by(name, excepted).items():
        if len(students) > 1:
            raise UserError(
                f"`{one}` in policy.toml fits both `{students[0]}` and `{students[1]}`. "
                "Name the student by another of their ids."
            )


def check_ids(book: Gradebook, name: str, listed: Sequence[RosterEntry]) -> None:
    """An excusal or extension under an id that only the LMS knows has not been applied."""
    rules = book.policy().rules(name)
    excepted = book.people.going_by(name, rules.students_excepted.difference(rules.ignore))
    unknown = {one for one, students in excepted.items() if not students}
    for entry in listed:
        if named := unknown & ids_of(entry):
            raise UserError(
                f"policy.toml makes an exception for `{min(named)}`, which has not been applied: "
                f"the gradebook knows nobody by that id. Give `treegrade grade {name}` a --roster "
                "that has it, such as the LMS's grade file."
            )


def has_time_left(book: Gradebook, grade: Grade) -> bool:
    ids = book.people.ids(grade.assignment, grade.student)
    return book.policy().rules(grade.assignment).is_extended(ids, datetime.now(UTC))


def ids_of(entry: RosterEntry) -> set[str]:
    return {entry.student, *(value for _, value in entry.ids)}
