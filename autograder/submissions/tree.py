"""Folders on disk and the insides of zips, as one kind of read-only tree. Nothing is unpacked."""

import io
import os
import re
import stat
import unicodedata
import weakref
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, Protocol

from autograder.submissions import limits
from autograder.submissions.notebook import Unreadable

Kind = Literal["file", "folder", "link"]  # a link is also a pipe or a device: none is opened

LITTER = re.compile(
    r"__MACOSX|__pycache__|node_modules|site-packages|Thumbs\.db|desktop\.ini|Icon\r"
    r"|\._.*|~\$.*|\.~.*|.*:Zone\.Identifier|\.(?!.*\.(ipynb|zip)$)(?!ipynb$).*",
    re.DOTALL,
)
UTF8_NAMES, ENCRYPTED = 0x800, 0x1


class Node(Protocol):
    name: str
    kind: Kind

    def size(self) -> int: ...

    def children(self) -> list["Node"]:
        """Without litter, in a fixed order."""

    def read(self, limit: int) -> bytes:
        """At most the first `limit` bytes."""


class OnDisk:
    __slots__ = ("kind", "name", "path")

    def __init__(self, path: str, kind: Kind, name: str = "") -> None:
        self.path, self.kind = path, kind
        self.name = _clean(name or os.path.basename(path))

    @classmethod
    def given(cls, path: Path) -> "OnDisk":
        """A path that the instructor named, and so may be a link."""
        kind: Kind = "folder" if path.is_dir() else "file" if path.is_file() else "link"
        return cls(os.path.realpath(path), kind, os.path.basename(os.path.abspath(path)))

    def size(self) -> int:
        try:
            return os.stat(self.path).st_size
        except OSError as error:
            raise _cannot_open(error) from None

    def children(self) -> list[Node]:
        if self.kind != "folder":
            return []
        try:
            with os.scandir(self.path) as entries:
                return _listed(OnDisk(entry.path, _kind(entry)) for entry in entries)
        except OSError as error:
            raise _cannot_open(error) from None

    def read(self, limit: int) -> bytes:
        try:
            with open(self.path, "rb") as file:
                return file.read(min(limit, self.size()))
        except OSError as error:
            raise _cannot_open(error) from None


class InZip:
    __slots__ = ("archive", "below", "index", "kind", "name")

    def __init__(self, name: str, kind: Kind, archive: zipfile.ZipFile, index: int = -1) -> None:
        self.name, self.kind, self.archive, self.index = name, kind, archive, index
        self.below: list[Node] = []

    def size(self) -> int:
        return self.archive.filelist[self.index].file_size

    def children(self) -> list[Node]:
        return _listed(self.below)

    def read(self, limit: int) -> bytes:
        return read_member(self.archive, self.index, limit)


def unzip(name: str, source: str | bytes) -> tuple[Node, int]:
    """The zip at this path, or with this content, as a folder; and how many entries it has."""
    archive = open_zip(source)
    root = InZip(name, "folder", archive)
    folders: dict[tuple[int, str], InZip] = {}
    for index, member in enumerate(archive.filelist):
        # PowerShell writes backslashes. Dots lead nowhere, since no name is used as a path.
        *above, last = (part[-500:] for part in re.split(r"[/\\]", _member_name(member)))
        parent = root
        for part in [part for part in above if part.strip(".")][: limits.FOLDER_DEPTH + 2]:
            if (key := (id(parent), part)) not in folders:
                if len(folders) > 4 * limits.FILES:
                    raise Unreadable(f"The zip holds more than {limits.FILES:,} files.")
                folders[key] = InZip(part, "folder", archive)
                parent.below.append(folders[key])
            parent = folders[key]
        if last:
            kind: Kind = "link" if stat.S_ISLNK(member.external_attr >> 16) else "file"
            parent.below.append(InZip(last, kind, archive, index))
    return root, max(len(archive.filelist), len(folders))


def open_zip(source: str | bytes) -> zipfile.ZipFile:
    try:
        file = _SmallReads(io.FileIO(source) if isinstance(source, str) else io.BytesIO(source))
    except OSError as error:
        raise _cannot_open(error) from None
    try:
        archive = zipfile.ZipFile(file)
    except Exception as error:  # zipfile answers bad bytes with a dozen kinds of exception
        file.close()
        if isinstance(error, Unreadable):
            raise
        raise Unreadable("The zip is damaged or was cut short.") from None
    weakref.finalize(archive, file.close)
    return archive


def read_member(archive: zipfile.ZipFile, index: int, limit: int) -> bytes:
    member = archive.filelist[index]
    if member.flag_bits & ENCRYPTED:
        raise Unreadable("The zip is protected by a password.")
    # zipfile puts no bound on what one block of bzip2 or LZMA unpacks to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("The zip uses an unusual compression method. Make an ordinary zip.")
    content = io.BytesIO()
    try:
        with archive.open(member) as file:
            while block := file.read(min(limits.MB, limit - content.tell())):
                content.write(block)
    except Exception:  # as in open_zip
        raise Unreadable("The zip is damaged or was cut short.") from None
    return content.getvalue()


def child(nodes: Iterable[Node], name: str, kind: Kind) -> Node | None:
    return next((node for node in nodes if node.name == name and node.kind == kind), None)


def peek(node: Node) -> list[Node]:
    """A folder's children, for telling layouts apart. The search reports one it cannot list."""
    with suppress(Unreadable):
        return node.children()
    return []


def small_text(node: Node | None) -> str:
    """The start of a receipt or time stamp, or nothing if it cannot be read."""
    if node and node.kind == "file":
        with suppress(Unreadable):
            return node.read(4096).decode("utf-8-sig", errors="replace")
    return ""


def natural(name: str) -> tuple[list[str], str]:
    """Sorts `hw.ipynb` before `hw (2).ipynb`, and that before `hw (10).ipynb`."""
    stem = re.sub(r"\.\w+$", "", name)
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", stem)], name


class _SmallReads(io.BufferedReader):
    """zipfile reads the table of contents in one call, and keeps an object for each line."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > limits.ZIP_INDEX_BYTES:
            allowed = limits.megabytes(limits.ZIP_INDEX_BYTES)
            raise Unreadable(f"The zip holds too many files: their list alone is over {allowed}.")
        return super().read(size)


def _listed(nodes: Iterable[Node]) -> list[Node]:
    kept = (node for node in nodes if not LITTER.fullmatch(node.name))
    return sorted(kept, key=lambda node: natural(node.name))


def _kind(entry: os.DirEntry[str]) -> Kind:
    if entry.is_dir(follow_symlinks=False):
        return "folder"
    return "file" if entry.is_file(follow_symlinks=False) else "link"


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & UTF8_NAMES:
        # macOS and Ruby write UTF-8 without saying so, and zipfile then assumes DOS's code page.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return _clean(name)


def _clean(name: str) -> str:
    """macOS stores `é` as two characters, and a name on Linux need not be text at all."""
    text = name.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return unicodedata.normalize("NFC", text)


def _cannot_open(error: OSError) -> Unreadable:
    return Unreadable(f"It could not be opened: {error.strerror}.")
