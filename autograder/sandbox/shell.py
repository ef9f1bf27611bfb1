"""Run cells under IPython, one top-level statement at a time."""

import ast
import asyncio
import copy
import errno
import inspect
import linecache
import mmap
import re
import sys
import traceback
from collections.abc import Callable, Collection
from typing import Any

from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

from autograder.sandbox import limits, protocol
from autograder.sandbox.checkpoint import is_unanswered
from autograder.sandbox.standins import Inert, OutputLimit, Unavailable
from autograder.sandbox.statements import parse_cell

IGNORED_MAGICS = "pip conda mamba uv cd load_ext reload_ext autoreload aimport pdb debug reset"
CELL_FILE = re.compile(r"<cell (\d+)>")
# The grading machine may be the cause of these, so the cell goes on as it did for the student.
NOT_THE_STUDENTS = (
    ImportError,
    OSError,
    EOFError,
    RecursionError,
    SystemExit,
    KeyboardInterrupt,
    UsageError,
    Unavailable,
    OutputLimit,
)


class Shell(InteractiveShell):
    @classmethod
    def start(cls) -> "Shell":
        config = Config(HistoryManager={"enabled": False})
        shell = cls.instance(config=config)
        for name in IGNORED_MAGICS.split():
            shell.register_magic_function(lambda line: None, magic_name=name)
        shell.display_formatter.format = lambda *_, **__: ({}, {})  # type: ignore[union-attr, method-assign]
        shell.user_ns["grader"] = Inert("grader")
        shell.builtin_trap.activate()
        return shell

    def system(self, cmd: str) -> None:
        pass

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> SList:
        return SList()

    def enable_matplotlib(self, gui: Any = None) -> tuple[None, str]:
        return None, "inline"

    def enable_gui(self, gui: Any = None) -> None:
        pass

    def ask_exit(self) -> None:
        raise SystemExit

    def run_statements(
        self, number: int, source: str, skip: Collection[int], announce: Callable[[int], None]
    ) -> tuple[BaseException, int] | None:
        """Run all but the statements at the positions in `skip`.

        Returns the first error and its statement's position, if there was one.
        """
        filename = f"<cell {number}>"
        python, statements, typo = parse_cell(source, self.transform_cell)
        linecache.cache[filename] = (len(python), None, python.splitlines(True), filename)
        first: tuple[BaseException, int] | None = (typo, 0) if typo else None
        # Where Jupyter would have stopped, the rest may only add to what the student had by then.
        had = self._variables() if typo else None
        for position, statement in enumerate(statements):
            if position in skip:
                continue
            if position:
                announce(position)
            try:
                self._run(statement, filename)
                keep_memory_reserve()
            except BaseException as error:
                if exhausted(error):
                    raise
                if isinstance(statement, ast.Import | ast.ImportFrom):
                    self._import_what_there_is(statement, filename)
                if not first and not isinstance(error, NOT_THE_STUDENTS):
                    had = self._variables()
                first = first or (error, position)
        self.user_ns.update(had or {})
        return first

    def _variables(self) -> dict[str, Any]:
        return {name: value for name, value in self.user_ns.items() if not is_unanswered(value)}

    def _import_what_there_is(self, statement: ast.Import | ast.ImportFrom, filename: str) -> None:
        """A package that we lack does nothing, so that a use of it in an answer is harmless."""
        for alias in statement.names:
            alone = copy.copy(statement)
            alone.names = [alias]
            try:
                self._run(alone, filename)
            except Exception:
                name = alias.asname or alias.name.partition(".")[0]
                self.user_ns.setdefault(name, Inert(name))

    def _run(self, statement: ast.stmt, filename: str) -> None:
        node: Any = ast.Module([statement], [])
        mode = "exec"
        if isinstance(statement, ast.Expr):
            node, mode = ast.Expression(statement.value), "eval"
        with self.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
            code = self.compile(node, filename, mode)
        result = eval(code, self.user_ns)
        if code.co_flags & inspect.CO_COROUTINE:
            self.event_loop = getattr(self, "event_loop", None) or asyncio.new_event_loop()
            result = self.event_loop.run_until_complete(result)
        if result is not None:
            self.user_ns["_"] = result


def exhausted(error: BaseException) -> bytes:
    """The kind of reply for an error after which the process must be started afresh, or b""."""
    if isinstance(error, MemoryError):
        return protocol.OUT_OF_MEMORY
    is_out_of_files = isinstance(error, OSError) and error.errno == errno.EMFILE
    return protocol.OUT_OF_FILES if is_out_of_files else b""


def keep_memory_reserve() -> None:
    """Blame the statement that holds the memory, not a later one that finds none left."""
    if sys.platform == "linux":
        try:
            mmap.mmap(-1, limits.MEMORY_RESERVE_BYTES, mmap.MAP_PRIVATE, prot=0).close()
        except OSError:
            raise MemoryError from None


def describe(error: BaseException) -> tuple[str, str, int, str]:
    """An error's type and message, and the cell and line of the student's where it arose."""
    cell, line = 0, ""
    for frame, number in traceback.walk_tb(error.__traceback__):
        if match := CELL_FILE.fullmatch(frame.f_code.co_filename):
            cell, line = int(match[1]), linecache.getline(match[0], number)
    if isinstance(error, SyntaxError):
        return type(error).__name__, error.msg, cell, (error.text or "").strip()[:200]
    return type(error).__name__, str(error)[:500], cell, line.strip()[:200]
