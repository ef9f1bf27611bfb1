"""Replace files in `source_data/`, keeping the old ones."""

import shutil
import tempfile
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from autograder.errors import UserError

BACKUPS = "replaced"


def changed_files(folder: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {
        name: content
        for name, content in files.items()
        if not (folder / name).is_file() or (folder / name).read_bytes() != content
    }


def replace_files(folder: Path, files: Mapping[str, bytes]) -> Path | None:
    """Write all of `files` or none. Return the folder with the old versions, if there were any."""
    try:
        folder.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".new-") as staging:
            for name, content in files.items():
                Path(staging, name).write_bytes(content)
            old = [folder / name for name in files if (folder / name).exists()]
            backup = _back_up(old, folder / BACKUPS) if old else None
            _move_in([Path(staging, name) for name in files], folder, backup)
    except OSError as error:
        raise UserError(
            f"Could not write to {folder}: {error.strerror}. Close its tables in other programs, "
            "or pass `--course` a copy of the course that you can write to."
        ) from None
    return backup


def _back_up(paths: list[Path], backups: Path) -> Path:
    backups.mkdir(exist_ok=True)
    # Old tables may be real listings, which should not reach a public repository unnoticed.
    (backups / ".gitignore").write_text("*\n")
    backup = Path(tempfile.mkdtemp(dir=backups, prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-"))
    for path in paths:
        shutil.copy2(path, backup)
    return backup


def _move_in(staged: list[Path], folder: Path, backup: Path | None) -> None:
    """New listings beside old withheld ones would grade wrongly, so undo a move that stops."""
    moved = []
    try:
        for path in staged:
            moved.append(path.replace(folder / path.name))
    except BaseException:
        for path in moved:
            if backup and (backup / path.name).exists():
                shutil.copy2(backup / path.name, path)
            else:
                path.unlink()
        raise
