"""Write an `autograder.zip`."""

import sys
from pathlib import Path

from autograder.course.handout import Files
from autograder.reports.files import write_atomically, zip_bytes

# The bundles pin this machine's library versions, so they ask for its Python too.
PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


def write_zip(files: Files, out: Path) -> Path:
    out.mkdir(parents=True, exist_ok=True)
    path = out / "autograder.zip"
    write_atomically(path, zip_bytes(sorted(files.items())))
    return path
