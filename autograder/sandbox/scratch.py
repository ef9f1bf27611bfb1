"""Measure and remove a folder that student code has had the run of."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from autograder.sandbox import limits


def is_over_limit(folder: Path, pid: int) -> bool:
    files, size = 0, _deleted_but_open(pid)
    pending = [str(folder)]
    while pending and files <= limits.FILES:
        try:
            with os.scandir(pending.pop()) as entries:
                for entry in entries:
                    files += 1
                    size += entry.stat(follow_symlinks=False).st_size
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:  # unlistable or too deep, so it could hide any amount
            return True
    return files > limits.FILES or size > limits.DISK_BYTES


def _deleted_but_open(pid: int) -> int:
    size = 0
    with suppress(OSError):
        for entry in os.scandir(f"/proc/{pid}/fd"):
            status = entry.stat()
            size += status.st_size if status.st_nlink == 0 else 0
    return size


def remove(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):
        if os.name == "posix" and folder.exists():
            # Unlike rmtree, these cope with any depth and with unlistable folders.
            for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
                subprocess.run([*command, folder], capture_output=True, check=False)
