"""Canvas's "Download Submissions": `lovelaceada_LATE_4021_98765_hw1.ipynb`."""

import re

from autograder.submissions.downloads.attempt import Attempt, details, gather
from autograder.submissions.model import Submission
from autograder.submissions.tree import Node

ENDING = r"_(?:(?P<attachment>[1-9]\d*)_(?P<file>.+)|(?:text|link)\.html)"
ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>)(?P<id>anon_[A-Za-z0-9]{5})" + ENDING, re.DOTALL)
NAMED = re.compile(
    # The name may end in a small number, as in `team_3`, where two long ones follow.
    r"(?P<name>[^.]*?(?:_\d\d?(?=_\d{4,}_\d{4,}_))?)(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*)"
    + ENDING,
    re.DOTALL,
)
# Otter's `hw_2026_10_12T14_05_09_123456.zip` and a student's `ada_2026_10_12_hw` are not ids.
DATE = re.compile(r"20\d\d_\d\d?_\d\d?(?!\d)")


def read(top: list[Node], assignment: str) -> list[Attempt]:
    parsed = [(match, node) for node in top if (match := _parse(node.name))]
    if not _consistent([match for match, _ in parsed]):
        return []
    # The last describes the attempt, and feedback goes back under its name.
    parsed.sort(key=lambda pair: upload_order(pair[1].name, int(pair[0]["attachment"] or 0)))
    return gather((match["id"], _submission(match), node) for match, node in parsed)


def upload_order(name: str, attachment: int) -> tuple[bool, int]:
    return extension(name) in ("ipynb", "zip"), attachment


def _parse(name: str) -> re.Match[str] | None:
    match = ANONYMOUS.fullmatch(name[:500]) or NAMED.fullmatch(name[:500])
    return None if not match or DATE.match(name, match.start("id")) else match


def _consistent(matches: list[re.Match[str]]) -> bool:
    """In a real download an id has one name, and an attachment one file.

    Otherwise `ada_101_2_hw` and `bob_101_2_hw` would become one student, number 101.
    """
    names: dict[str, str] = {}
    files: dict[tuple[str, str], str] = {}
    for match in matches:
        stem = (match["file"] or "").partition(".")[0]  # a zip may lie beside its unpacked folder
        if names.setdefault(match["id"], match["name"]) != match["name"]:
            return False
        if files.setdefault((match["id"], match["attachment"]), stem) != stem:
            return False
    return True


def _submission(match: re.Match[str]) -> Submission:
    ids = details(
        canvas=match["id"] if match["id"].isdigit() else "",
        attachment=match["attachment"],
        extension=extension(match["file"] or ""),
    )
    late = bool(match["late"])
    return Submission(match["id"], (), match["name"], "canvas", late=late, details=ids)


def extension(name: str) -> str:
    match = re.search(r"\.([A-Za-z0-9]{1,5})\Z", name)
    return match[1].lower() if match else ""
