"""Find the notebooks in what one student handed in, however it is wrapped."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from autograder.submissions import limits
from autograder.submissions.model import Submission, SubmittedFile
from autograder.submissions.notebook import SUBMIT_THE_NOTEBOOK, Unreadable
from autograder.submissions.tree import InZip, Node, open_zip, read_member, small_text, unzip

NOTEBOOK_NAME = re.compile(r"\.ipynb$", re.IGNORECASE)
ZIP_NAME = re.compile(r"\.zip$", re.IGNORECASE)
# Browsers and mail programs add `.txt` or `.json`, and Colab's rename box loses the extension.
DISGUISED_NAME = re.compile(r"\.(txt|json)$|\.ipynb|^[^.]*$", re.IGNORECASE)
NOTEBOOK_START = re.compile(r'\s*\{.*"(cells|nbformat|kernelspec)"\s*:', re.DOTALL)
OTHER_ARCHIVE = re.compile(r"\.(rar|7z|tar|tgz|gz|bz2|xz)$", re.IGNORECASE)
SHOWN = 5


def with_notebooks(submission: Submission, nodes: Sequence[Node]) -> Submission:
    """`submission` with the notebooks among `nodes`, or else with the reason for having none."""
    search = _Search()
    try:
        for node in nodes:
            search.visit(node, node.name, None, 0)
    except _OverLimit as error:
        return replace(submission, problem=str(error))
    if not search.found:
        return replace(submission, problem=search.why_nothing())
    notes = (*submission.notes, *(f"Left out {fault}" for fault in search.faults[:SHOWN]))
    return replace(submission, files=tuple(search.found.values()), notes=notes)


def is_notebook(node: Node) -> bool:
    if node.kind != "file":
        return False
    if NOTEBOOK_NAME.search(node.name):
        return True
    return bool(DISGUISED_NAME.search(node.name) and NOTEBOOK_START.match(small_text(node)))


def is_zip(node: Node) -> bool:
    return node.kind == "file" and bool(ZIP_NAME.search(node.name))


class _OverLimit(Exception):
    """The attempt as a whole is refused."""


@dataclass(frozen=True, slots=True)
class _Route:
    """The way back to a file, so that no student's zip stays open or in memory."""

    start: Node
    members: tuple[int, ...] = ()
    digest: str = ""

    def __call__(self) -> bytes:
        content = self.start.read(limits.ZIP_BYTES)
        for index in self.members:
            archive = open_zip(content)
            there = index < len(archive.filelist)
            content = read_member(archive, index, limits.ZIP_BYTES) if there else b""
        if hashlib.sha256(content).hexdigest() != self.digest:
            raise Unreadable("The file changed while the class was being graded. Grade it again.")
        return content


class _Search:
    def __init__(self) -> None:
        self.found: dict[str, SubmittedFile] = {}  # by digest: copies count once
        self.faults: list[str] = []
        self.others: list[str] = []
        self.files = 0
        self.unpacked = 0

    def visit(self, node: Node, path: str, within: _Route | None, depth: int) -> None:
        if not within:  # a zip's entries were counted when it was opened
            self._count(1)
        try:
            if node.kind == "link":
                raise Unreadable("It is a link or a special file, and those are never opened.")
            if node.kind == "folder":
                self._folder(node, path, within, depth)
            elif is_zip(node) or is_notebook(node):
                self._file(node, path, within, depth)
            elif OTHER_ARCHIVE.search(node.name):
                raise Unreadable("Only .zip archives are opened.")
            else:
                self.others.append(node.name)
        except Unreadable as error:
            self.faults.append(f"{_short(path)}: {error}")

    def why_nothing(self) -> str:
        if self.faults:
            return " ".join(self.faults[:SHOWN])
        if not self.others:
            return f"There is no notebook in what was handed in. {SUBMIT_THE_NOTEBOOK}"
        names = ", ".join(map(_short, self.others[:SHOWN]))
        more = f" and {len(self.others) - SHOWN:,} more" if len(self.others) > SHOWN else ""
        return f"There is no notebook, only {names}{more}. {SUBMIT_THE_NOTEBOOK}"

    def _folder(self, node: Node, path: str, within: _Route | None, depth: int) -> None:
        if depth >= limits.FOLDER_DEPTH:
            raise Unreadable(f"Folders are nested more than {limits.FOLDER_DEPTH} deep.")
        for below in node.children():
            self.visit(below, f"{path}/{below.name}", within, depth + 1)

    def _file(self, node: Node, path: str, within: _Route | None, depth: int) -> None:
        route = _Route(node)
        if within and isinstance(node, InZip):
            route = _Route(within.start, (*within.members, node.index))
        content = self._read(node, limits.ZIP_BYTES if is_zip(node) else limits.NOTEBOOK_BYTES)
        # The content decides: people rename zips to .ipynb, and notebooks to .zip.
        if content.startswith(b"PK") or (is_zip(node) and not content.startswith(b"{")):
            if len(route.members) >= limits.ZIP_DEPTH:
                raise Unreadable(f"Zips are nested more than {limits.ZIP_DEPTH} deep.")
            inside, entries = unzip(node.name, content)
            self._count(entries)
            self._folder(inside, path, route, depth)
            return
        digest = hashlib.sha256(content).hexdigest()
        self.found.pop(digest, None)
        self.found[digest] = SubmittedFile(path, digest, replace(route, digest=digest))
        if len(self.found) > limits.NOTEBOOKS:
            raise _OverLimit(
                f"There are more than {limits.NOTEBOOKS} different notebooks in it. "
                "If it is a whole class, grade it on its own."
            )

    def _read(self, node: Node, limit: int) -> bytes:
        size = node.size()
        if size > limit:
            advice = "Submit the notebook alone" if is_zip(node) else "Clear its outputs"
            raise Unreadable(f"It is larger than the limit of {limits.megabytes(limit)}. {advice}.")
        self.unpacked += size
        if self.unpacked > limits.UNPACKED_BYTES:
            allowed = limits.megabytes(limits.UNPACKED_BYTES)
            raise _OverLimit(f"It unpacks to more than the limit of {allowed}.")
        return node.read(limit)

    def _count(self, files: int) -> None:
        self.files += files
        if self.files > limits.FILES:
            raise _OverLimit(
                f"It holds more than {limits.FILES:,} files. Submit the notebook alone."
            )


def _short(name: str) -> str:
    return name if len(name) <= 120 else f"{name[:40]}…{name[-79:]}"
