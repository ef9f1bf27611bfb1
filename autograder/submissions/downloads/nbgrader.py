"""nbgrader's `submitted/STUDENT/ASSIGNMENT/`, each with its `timestamp.txt`."""

from collections import Counter

from autograder.errors import UserError
from autograder.submissions.downloads.attempt import Attempt, details
from autograder.submissions.model import Submission
from autograder.submissions.times import stamped_time
from autograder.submissions.tree import Node, child, peek, small_text

COURSE_PARTS = {"nbgrader_config.py", "gradebook.db", "source", "release"}


def read(top: list[Node], assignment: str) -> list[Attempt]:
    submitted = child(top, "submitted", "folder")
    if submitted and (len(top) == 1 or COURSE_PARTS & {node.name for node in top}):
        attempts = read_submitted(submitted.children(), assignment)
        if attempts:
            attempts[0].claims = top
        return attempts
    # Under another name, only the time stamps tell this tree from a plain folder.
    sample = top[:20]
    stamped = sum(any(map(_stamp, peek(student))) for student in sample)
    return read_submitted(top, assignment) if 2 * stamped > len(sample) else []


def read_submitted(students: list[Node], assignment: str) -> list[Attempt]:
    trees = [(student, peek(student)) for student in students]
    trees = [(one, below) for one, below in trees if below and _all_folders(below)]
    if 2 * len(trees) <= len(students):
        return []
    seen = Counter(folder.name for _, below in trees for folder in below)
    assignments = {f.name for _, below in trees for f in below if seen[f.name] > 1 or _stamp(f)}
    if assignment not in seen:
        if len(assignments) > 1:
            raise UserError(
                f"This nbgrader tree has no `{assignment}`, but several other assignments: "
                f"{', '.join(sorted(assignments))}. Rename the right one's folders."
            )
        assignment = min(assignments, default="")
    attempts, absent = [], []
    for student, below in trees:
        folder = child(below, assignment, "folder")
        if not folder and all(other.name in assignments for other in below):
            absent.append(student)  # handed in other assignments, but not this one
            continue
        time = stamped_time(small_text(_stamp(folder))) if folder else None
        ids = details(id=student.name)
        submission = Submission(student.name, (), "", "nbgrader", time, details=ids)
        attempts.append(Attempt(submission, [folder or student], [student]))
    if attempts:
        attempts[0].claims += absent
    return attempts


def _all_folders(nodes: list[Node]) -> bool:
    return all(node.kind == "folder" for node in nodes)


def _stamp(folder: Node) -> Node | None:
    return child(peek(folder), "timestamp.txt", "file")
