"""Let paths from a student's own machine work in the scratch folder.

This is a convenience, not a guard: confinement is what keeps other files out of reach.
"""

import builtins
import hashlib
import io
import os
import re
from typing import Any

_open, _stat, _chdir, _mkdir = io.open, os.stat, os.chdir, os.mkdir


class ForeignPaths:
    def __init__(self, scratch: str, data_names: list[str]) -> None:
        self.scratch = scratch
        self.data = {name.casefold(): os.path.join(scratch, "data", name) for name in data_names}
        self.saved: dict[str, str] = {}

    def install(self) -> None:
        builtins.open = io.open = self.open
        os.stat = self.stat
        os.chdir = self.chdir
        os.mkdir = self.mkdir

    def open(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        try:
            return _open(self.saved.get(_name(file), file), mode, *args, **kwargs)
        except (FileNotFoundError, PermissionError):
            if not _name(file):
                raise
            if mode.strip("bt") == "r":
                substitute = self.data_file(file)
            else:
                digest = hashlib.sha256(os.fsencode(_name(file))).hexdigest()[:16]
                substitute = self.saved[_name(file)] = os.path.join(self.scratch, f".{digest}")
            if not substitute:
                raise
        return _open(substitute, mode, *args, **kwargs)

    def stat(self, path: Any, *args: Any, **kwargs: Any) -> os.stat_result:
        try:
            return _stat(self.saved.get(_name(path), path), *args, **kwargs)
        except (FileNotFoundError, PermissionError):
            # A file that is about to be copied into the scratch folder is not there yet.
            if (substitute := self.data_file(path)) and not self.is_own_folder(path):
                return _stat(substitute)
            raise

    def data_file(self, path: Any) -> str | None:
        return self.data.get(re.split(r"[/\\]", _name(path))[-1].casefold())

    def is_own_folder(self, path: Any) -> bool:
        folder = os.path.dirname(os.path.abspath(_name(path)))
        return self.is_inside(folder) and os.access(folder, os.F_OK)

    def chdir(self, path: Any) -> None:
        if self.is_inside(path) and os.path.isdir(path):
            _chdir(path)

    def mkdir(self, path: Any, *args: Any, **kwargs: Any) -> None:
        if self.is_inside(path):
            _mkdir(path, *args, **kwargs)
        else:
            self.saved[_name(path)] = self.scratch

    def is_inside(self, path: Any) -> bool:
        return os.path.abspath(_name(path)).startswith(self.scratch)


def _name(path: Any) -> str:
    return os.fsdecode(path) if isinstance(path, str | bytes | os.PathLike) else ""
