"""The SQLite file: its version, its transactions and its failures."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from autograder.errors import UserError

APPLICATION_ID = int.from_bytes(b"TREE")
SCHEMA_VERSION = 1
BUSY_SECONDS = 60
DAMAGED = "is damaged, or is not a gradebook. Restore a backup, or choose another folder"
TROUBLES = {
    sqlite3.SQLITE_FULL: "cannot grow: the disk is full. Nothing is lost; free space and try again",
    sqlite3.SQLITE_IOERR: "cannot be written. Is the disk full? Nothing is lost; try again",
    sqlite3.SQLITE_BUSY: "is being held by another program. Close that program and try again",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check the folder's permissions and free space",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def storable(text: str) -> str:
    """JSON and file names can hold lone surrogates, which UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode()


class Database:
    """One connection, for one thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._explained():
            self._connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
        self._connection.row_factory = sqlite3.Row
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    @property
    def has_written(self) -> bool:
        return self._connection.total_changes > 0

    def run(self, sql: str, *values: Any) -> sqlite3.Cursor:
        try:
            return self._connection.execute(sql, values)
        except sqlite3.DatabaseError:
            with self._explained():
                raise

    def value(self, sql: str, *values: Any) -> Any:
        row = self.run(sql, *values).fetchone()
        return row[0] if row else None

    def column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in self.run(sql, *values)]

    def setting(self, key: str) -> str:
        return self.value("SELECT value FROM settings WHERE key = ?", key) or ""

    def set_setting(self, key: str, value: str) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value)

    @contextmanager
    def transaction(self, write: bool = True) -> Iterator[None]:
        """All or nothing, with one writer at a time. One inside another joins the outer one."""
        if self._connection.in_transaction:
            yield
            return
        try:
            self.run("BEGIN IMMEDIATE" if write else "BEGIN")
            yield
            self.run("COMMIT")
        finally:
            self._connection.rollback()

    @contextmanager
    def without_waiting_for_disk(self) -> Iterator[None]:
        """For work that can be redone. A power cut may undo the last of it, but damages nothing."""
        self.run("PRAGMA synchronous = NORMAL")
        try:
            yield
        finally:
            self.run("PRAGMA synchronous = FULL")

    def _prepare(self) -> None:
        if self._is_empty():
            # SQLite does not wait its turn to change the journal mode.
            with FileLock(self.path.with_name(".create.lock")), self._explained():
                if self._is_empty():
                    self._connection.executescript(
                        "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE;"
                        + Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
                        + f"PRAGMA application_id = {APPLICATION_ID};"
                        + f"PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;"
                    )
        if self.value("PRAGMA application_id") != APPLICATION_ID:
            raise UserError(f"{self.path} belongs to another program. Choose another folder.")
        if self.value("PRAGMA user_version") > SCHEMA_VERSION:
            raise UserError(f"{self.path} was written by a newer Treegrade. Upgrade to open it.")
        self.run("PRAGMA foreign_keys = ON")
        self.run("PRAGMA synchronous = FULL")

    def _is_empty(self) -> bool:
        return not self.value("SELECT count(*) FROM sqlite_master")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if primary_code not in TROUBLES:
                raise
            raise UserError(f"{self.path} {TROUBLES[primary_code]}.") from None
