"""What student code may read: Python and its libraries, less anything private inside them."""

import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
SYSTEM = """
    /lib /lib64 /usr/lib /usr/lib64 /usr/share/fonts /usr/local/share/fonts /usr/share/zoneinfo
    /etc/ld.so.cache /etc/localtime /etc/mime.types /dev/urandom /proc/cpuinfo /proc/meminfo
    /sys/devices/system/cpu /sys/fs/cgroup/cpu.max /sys/fs/cgroup/cpu/cpu.cfs_quota_us
    /sys/fs/cgroup/cpu/cpu.cfs_period_us
"""


@dataclass(frozen=True)
class Readable:
    folders: list[str]  # with everything beneath
    files: list[str]
    listings: list[str]  # names only, which `import` needs


def library_path() -> list[str]:
    """`sys.path` without the working folder or anyone's own projects."""
    standard = Path(sysconfig.get_path("stdlib"))
    return [
        entry
        for entry in sys.path
        if Path(entry).name in ("site-packages", "dist-packages", "lib-dynload", "DLLs")
        or Path(entry) == standard
    ]


def find_readable(private: Iterable[Path]) -> Readable:
    names = [*SYSTEM.split(), *library_path(), f"{sys.prefix}/lib", f"{sys.base_prefix}/lib"]
    roots = {Path(name).resolve() for name in names if os.path.exists(name)}
    # An installed copy, ours or another Python's, holds the solutions.
    copies = [copy for root in roots for copy in root.glob(f"python3*/*-packages/{PACKAGE.name}")]
    hidden = {path.resolve() for path in [PACKAGE, *copies, *private]}
    readable = Readable([], [], [])
    for root in sorted(roots):
        for path in _around(root, hidden, readable.listings):
            (readable.folders if path.is_dir() else readable.files).append(str(path))
    return Readable(*(sorted(set(paths)) for paths in vars(readable).values()))


def _around(path: Path, hidden: set[Path], listings: list[str]) -> Iterator[Path]:
    """Landlock only allows, so a folder with something hidden in it is allowed piece by piece."""
    if path in hidden:
        return
    if not any(secret.is_relative_to(path) for secret in hidden):
        yield path
        return
    listings.append(str(path))
    for child in path.iterdir():
        if not child.is_symlink():
            yield from _around(child, hidden, listings)
