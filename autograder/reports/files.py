"""Write a file so that a reader, or a crash, sees the old one or the new one and never half."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from autograder.errors import UserError

UNFINISHED = ".unfinished-"


def write_atomically(path: Path, content: bytes) -> None:
    """A file that already holds `content` is left untouched."""
    with writing(path):
        if path.is_file() and path.read_bytes() == content:
            return
        draft = path.with_name(UNFINISHED + secrets.token_hex(8))
        try:
            draft.write_bytes(content)
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"Could not write {path}: {error.strerror}. "
            "Nothing is lost: put that right, and run the same command again."
        ) from None
