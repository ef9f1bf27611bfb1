"""Turn the folders, zips and notebooks that an instructor names into one submission per attempt."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from autograder.errors import UserError
from autograder.submissions import limits
from autograder.submissions.downloads import (
    blackboard,
    brightspace,
    canvas,
    canvas_pull,
    gradescope,
    moodle,
    nbgrader,
    plain,
)
from autograder.submissions.downloads.attempt import Attempt, gather
from autograder.submissions.model import Submission
from autograder.submissions.notebook import Unreadable
from autograder.submissions.search import is_zip, with_notebooks
from autograder.submissions.tree import LITTER, Node, OnDisk, unzip

# The most particular first: Canvas's names are the easiest to meet by accident.
LAYOUTS = (canvas_pull, gradescope, moodle, blackboard, brightspace, canvas, nbgrader)
WRAPPERS = 4  # folders or zips around a download


def find_submissions(paths: Iterable[Path], assignment: str = "") -> list[Submission]:
    """Every attempt, by student and then from oldest to newest. No notebook is kept in memory."""
    given = list(dict.fromkeys(map(Path, paths)))
    for path in given:
        if not path.exists():
            raise UserError(f"There is no file or folder called {path}.")
    nodes = [OnDisk.given(path) for path in given]
    attempts = _read_one(nodes[0], assignment) if len(nodes) == 1 else _read_many(nodes, assignment)
    if not attempts:
        raise UserError(f"There are no submissions in {', '.join(map(str, given))}.")
    return _in_order([_finished(attempt) for attempt in attempts])


def _read_one(node: OnDisk, assignment: str) -> list[Attempt]:
    try:
        attempts = _read_class(node, assignment)
    except Unreadable as error:
        raise UserError(f"{node.name}: {error}") from None
    return _read_loose([node], assignment) if attempts is None else attempts


def _read_many(nodes: list[OnDisk], assignment: str) -> list[Attempt]:
    """Each path may be a class or, as a shell makes of `submissions/*`, one student."""
    nodes = [node for node in nodes if not LITTER.fullmatch(node.name)]
    work = [node for node in nodes if plain.is_work(node)]
    if attempts := _recognise("", list(nodes), list(work), assignment):
        return attempts
    classes: dict[OnDisk, list[Attempt]] = {}
    for node in work:
        try:
            classes[node] = _read_class(node, assignment) or []
        except (Unreadable, UserError):
            classes[node] = []  # it gets a row of its own
    students = _single_students(classes, assignment)
    attempts = [one for node in work if node not in students for one in classes[node]]
    attempts += _read_loose([node for node in work if node in students], assignment)
    return attempts + plain.only_text(nodes, attempts, assignment)


def _single_students(classes: dict[OnDisk, list[Attempt]], assignment: str) -> set[OnDisk]:
    """Which of several paths are no class."""
    names = {node: {one.submission.student for one in found} for node, found in classes.items()}
    plainly = [node for node, found in classes.items() if found and not found[0].submission.lms]
    lone = {node for node in plainly if len(names[node]) == 1}
    students = {node for node in classes if not names[node]}
    # `ada/hw.ipynb` and `bob/hw.ipynb` are not two attempts by a student called `hw`.
    repeats = Counter(min(names[node]) for node in lone)
    students |= {node for node in lone if repeats[min(names[node])] > 1}
    # Nor is the handout's name a student's, though a draft or two may lie beside it.
    handouts = {
        node
        for node in plainly
        if len(names[node]) <= plain.DRAFTS
        and assignment in (plain.original(attempt.nodes[0]) for attempt in classes[node])
    }
    students |= handouts if len(handouts) > 1 else set()
    neighbours: dict[Path, dict[OnDisk, set[str]]] = defaultdict(dict)
    for node in classes:
        neighbours[Path(node.path).absolute().parent][node] = names[node]
    return students.union(*(_by_company(one, students, lone) for one in neighbours.values()))


def _by_company(
    names: dict[OnDisk, set[str]], students: set[OnDisk], lone: set[OnDisk]
) -> set[OnDisk]:
    """Paths in one folder may be a shell's `submissions/*`, if most are plainly single students."""
    students = {node for node in names if node in students}
    if 2 * len(likely := students | (names.keys() & lone)) > len(names) > 2:
        students = likely
    # Among single students, a zip that holds `ada.ipynb` and `bob.ipynb` is one more of them.
    singles = Counter(node.kind for node in students if node.kind == "folder" or is_zip(node))
    others = Counter(node.kind for node in names if node not in students)
    return students | {
        node for node in names if singles[node.kind] >= max(others[node.kind] + 1, len(names[node]))
    }


def _read_class(given: Node, assignment: str) -> list[Attempt] | None:
    """None where `given` is one student's work."""
    if given.kind != "folder" and not is_zip(given):
        return None
    if any(layout.read([given], assignment) for layout in (moodle, blackboard, brightspace)):
        return None
    zipped = is_zip(given)
    top = _open(given).children()
    if attempts := _read_download(given.name, top, assignment):
        return attempts
    if zipped:  # zipping a folder puts the folder itself inside
        for _ in range(WRAPPERS):
            work = [node for node in top if plain.is_work(node)]
            if len(work) != 1 or work[0].kind != "folder":
                break
            top = work[0].children()
    if plain.is_one_students(top, assignment, zipped):
        return None
    attempts = plain.read(top, assignment)
    whole = attempts + plain.only_text(top, attempts, assignment)
    if zipped:
        return whole if len(attempts) > 1 else None
    alone = attempts[0].nodes if len(attempts) == 1 else []
    if len(alone) == 1 and is_zip(alone[0]):  # a folder that holds only the zip of a class
        with suppress(Unreadable):
            inside = _read_class(alone[0], assignment) or []
            return inside if len(inside) > plain.DRAFTS else whole
    return whole


def _read_download(name: str, top: list[Node], assignment: str) -> list[Attempt]:
    """The attempts in an LMS's download, which may be alone inside a few folders or zips.

    Nothing that lies beside other work is looked into: a student could pose as a download.
    """
    for _ in range(WRAPPERS):
        work = [node for node in top if plain.is_work(node)]
        if attempts := _recognise(name, top, work, assignment):
            return attempts
        if len(work) != 1 or not (work[0].kind == "folder" or is_zip(work[0])):
            break
        try:
            name, top = work[0].name, _open(work[0]).children()
        except Unreadable:
            break
    return []


def _recognise(name: str, top: list[Node], work: list[Node], assignment: str) -> list[Attempt]:
    readers = [layout.read for layout in LAYOUTS]
    if name == "submitted":
        readers.append(nbgrader.read_submitted)
    for read in readers:
        attempts = read(top, assignment)
        taken = {id(node) for attempt in attempts for node in attempt.nodes + attempt.claims}
        rest = [node for node in work if id(node) not in taken]
        # A few files added by hand are students too; a few odd names make no download.
        if attempts and 2 * len(rest) <= len(work):
            return attempts + plain.read(rest, assignment)
    return []


def _read_loose(work: list[OnDisk], assignment: str) -> list[Attempt]:
    """Students named one by one, as a shell does for `downloads/*` or `class/*/hw.ipynb`."""
    if attempts := _recognise("", list(work), list(work), assignment):
        return attempts
    folders: dict[str, set[Path]] = {}
    for node in work:
        folders.setdefault(plain.stem(node), set()).add(Path(node.path).parent)

    def whose(node: OnDisk) -> str:
        stem = plain.stem(node)
        everyones = len(folders[stem]) > 1 and (stem == assignment or len(folders) == 1)
        return OnDisk.given(Path(node.path).parent).name if everyones else stem

    return gather((student := whose(node), Submission(student, ()), node) for node in work)


def _open(node: Node) -> Node:
    if node.kind == "folder":
        return node
    if isinstance(node, OnDisk):
        return unzip(node.name, node.path)[0]
    if node.size() > limits.ZIP_BYTES:
        raise Unreadable("It is too large to open inside another zip.")
    return unzip(node.name, node.read(limits.ZIP_BYTES))[0]


def _finished(attempt: Attempt) -> Submission:
    if attempt.submission.problem:
        return attempt.submission
    return with_notebooks(attempt.submission, attempt.nodes)


def _in_order(submissions: list[Submission]) -> list[Submission]:
    """The same attempt in two downloads counts once. Without times, a later path is newer."""
    unique: dict[tuple, Submission] = {}
    systems: dict[str, str] = {}
    for one in submissions:
        numbered = one.lms in ("canvas", "moodle", "brightspace")
        if numbered and systems.setdefault(one.student, one.lms) != one.lms:
            raise UserError(
                f"Number {one.student} is in both a {systems[one.student].title()} and a "
                f"{one.lms.title()} download, and may be two people. Grade each with its own --out."
            )
        key = (one.student, one.submitted_at, one.late, *(file.digest for file in one.files))
        unique.pop(key, None)
        unique[key] = one
    untimed = Counter(one.student for one in unique.values() if not one.submitted_at)
    note = (
        "This name is in more than one of the paths given; they count as attempts by one student."
    )
    ordered = sorted(unique.values(), key=lambda one: (one.student, _clock(one)))
    return [
        replace(one, notes=(*one.notes, note)) if not one.lms and untimed[one.student] > 1 else one
        for one in ordered
    ]


def _clock(submission: Submission) -> datetime:
    time = submission.submitted_at or datetime.min
    return time.replace(tzinfo=time.tzinfo or UTC)
