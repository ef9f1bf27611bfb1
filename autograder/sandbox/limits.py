"""What one notebook may use. docs/limits.md lists these for instructors."""

import os

MEGABYTE = 2**20
MEMORY_VARIABLE = "TREEGRADE_MEMORY_MB"  # for a small host, such as Gradescope's
LEAST_MEGABYTES = 128  # with less, right answers would fail


def _memory_megabytes() -> int:
    text = os.environ.get(MEMORY_VARIABLE) or "2048"
    if not (text.isdecimal() and int(text) >= LEAST_MEGABYTES):
        raise SystemExit(f"{MEMORY_VARIABLE} must be a whole number, {LEAST_MEGABYTES} or more.")
    return int(text)


MEMORY_BYTES = _memory_megabytes() * MEGABYTE  # beyond the preloaded libraries
MEMORY_RESERVE_BYTES = MEMORY_BYTES // 4  # what a statement must leave free for those after it
DISK_BYTES = 256 * MEGABYTE
FILES = 10_000
OPEN_FILES = 256
THREADS = 128
OUTPUT_CHARACTERS = 100_000_000  # per cell or call

REPLY_BYTES = 8 * MEGABYTE
REPLY_CONTAINERS = 200_000
REPLY_DEPTH = 100

MEMORY = f"it went over the memory limit of {MEMORY_BYTES // MEGABYTE} MB"
DISK = f"it went over the disk limit of {DISK_BYTES // MEGABYTE} MB in {FILES:,} files"
REPLY = (
    f"the value is over the limit of {REPLY_BYTES // MEGABYTE} MB, "
    f"{REPLY_CONTAINERS:,} containers or {REPLY_DEPTH} levels of nesting"
)
