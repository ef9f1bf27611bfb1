"""Write files: whole or not at all, and with the same bytes from the same content."""

import io
import os
import secrets
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from autograder.errors import UserError

UNFINISHED = ".unfinished-"


def write_atomically(path: Path, content: bytes) -> None:
    """A reader or a crash sees the old file or the new. An identical one is left untouched."""
    with writing(path):
        if path.is_file() and path.read_bytes() == content:
            return
        draft = path.with_name(UNFINISHED + secrets.token_hex(8))
        try:
            draft.write_bytes(content)
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def zip_bytes(files: Iterable[tuple[str, bytes]]) -> bytes:
    """With a fixed date. A file that starts with `#!` is made executable."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files:
            member = zipfile.ZipInfo(name, date_time=(2000, 1, 1, 0, 0, 0))
            member.create_system = 3  # Unix, or unzip would ignore the mode
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"Could not write {path}: {error.strerror}. "
            "Nothing is lost: put that right, and run the same command again."
        ) from None
