"""Write an `autograder.zip`."""

import sys
import zipfile
from pathlib import Path

from autograder.course.handout import Files

# The bundles pin this machine's library versions, so they ask for its Python too.
PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


def write_zip(files: Files, out: Path) -> Path:
    """A file that starts with `#!` is made executable."""
    out.mkdir(parents=True, exist_ok=True)
    path = out / "autograder.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, or unzip would ignore the mode
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return path
