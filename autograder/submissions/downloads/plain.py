"""A folder that no LMS made: each file's stem, or each sub-folder's name, is a student."""

import re
from collections.abc import Sequence

from autograder.submissions.downloads.attempt import Attempt, gather
from autograder.submissions.model import Submission
from autograder.submissions.search import is_notebook, is_zip
from autograder.submissions.tree import Node, child, peek

EXTENSION = re.compile(r"(?<=.)(\.ipynb|\.tar)*\.[A-Za-z0-9]{1,5}$", re.IGNORECASE)
INSTRUCTORS_FILE = re.compile(
    r".*\.(csv|tsv|xlsx?|ods|md|txt|json|toml|ya?ml|log|db(-\w+)?|lock)|README(\.\w+)?|__\w+__",
    re.IGNORECASE | re.DOTALL,
)
TEXT = re.compile(r".+\.(txt|md)", re.IGNORECASE | re.DOTALL)
INSTRUCTORS_TEXT = re.compile(
    r"(?<![a-z])(readme|notes?|todo|licen[cs]e|requirements|instructions|rubric|roster|students"
    r"|class|classlist|grades|marks|feedback|timestamp)(?![a-z])",
    re.IGNORECASE,
)
DRAFTS = 3  # so many differently named notebooks may still be one student's
HANDOUT_FOLDERS = ("data", "tests", "treecheck")
COPY_MARKS = re.compile(
    r"^Copy[ _]of[ _]| ?\(\d+\)|-Copy\d+|( -)? [Cc]opy( \d+)?|_\d{4}_\d\d_\d\dT[\d_]+$"
)


def read(top: list[Node], assignment: str) -> list[Attempt]:
    return gather((stem(node), Submission(stem(node), ()), node) for node in top if is_work(node))


def only_text(top: Sequence[Node], found: list[Attempt], assignment: str) -> list[Attempt]:
    """Those in a class who handed in nothing but `eve.txt` or `eve.md`, to be told so."""
    known = {assignment, *(attempt.submission.student for attempt in found)}
    return gather(
        (stem(node), Submission(stem(node), ()), node)
        for node in top
        if node.kind == "file" and TEXT.fullmatch(node.name) and not is_work(node)
        if stem(node) not in known and not INSTRUCTORS_TEXT.search(stem(node))
    )


def stem(node: Node) -> str:
    return node.name if node.kind == "folder" else EXTENSION.sub("", node.name)


def is_work(node: Node) -> bool:
    """False for what an instructor keeps beside the submissions, such as a roster."""
    if node.kind != "folder":
        return (
            ".ipynb" in node.name or not INSTRUCTORS_FILE.fullmatch(node.name) or is_notebook(node)
        )
    below = peek(node)
    if any(is_notebook(one) or is_zip(one) for one in below):
        return True
    return node.name not in HANDOUT_FOLDERS and not _is_our_output(below)


def is_one_students(top: list[Node], assignment: str, zipped: bool) -> bool:
    """Whether this is an Otter export or a handout folder, rather than a class."""
    names = {node.name for node in top}
    if "__zip_filename__" in names:
        return True
    work = [node for node in top if is_work(node)]
    if any(node.kind == "folder" for node in work):
        return False
    stems = {original(node) for node in work if is_notebook(node) or is_zip(node)}
    if "treecheck" in names and assignment in stems:  # with perhaps a scratch notebook or two
        return len(stems) <= DRAFTS
    return len(stems) == 1 and (zipped or stems == {assignment} or "treecheck" in names)


def original(node: Node) -> str:
    """`hw` for `hw (1).ipynb`, `Copy of hw.ipynb` and Otter's time-stamped zip."""
    return COPY_MARKS.sub("", stem(node))


def _is_our_output(nodes: list[Node]) -> bool:
    """`treegrade grade NAME .` finds the results of its last run among the students."""
    return bool(child(nodes, "gradebook.db", "file")) and not any(
        is_notebook(inner) for node in nodes for inner in peek(node)
    )
