"""Errors that are shown to the user as one plain message, with no traceback."""

from pathlib import Path


class UserError(Exception):
    """Something the user can put right. The message names the cause and the way forward."""


class SourceError(UserError):
    """A mistake in a course's source, reported by file and line."""

    def __init__(self, path: Path, line: int, problem: str) -> None:
        super().__init__(path, line, problem)

    def __str__(self) -> str:
        return "{}:{}: {}".format(*self.args)
