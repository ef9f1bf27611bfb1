"""Digests of what a verdict depends on, besides the notebook. No scientific library is imported."""

import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

from autograder.course.catalogue import PACKAGE, Course
from autograder.course.model import Assignment
from autograder.judge.results import Settings
from autograder.sandbox import limits
from autograder.treecheck import solution

LIBRARIES = (*solution.LIBRARIES, "ipython", "otter-grader", "seaborn")


def fingerprint(name: str, settings: Settings) -> str:
    course = Course(settings.course)
    assignment = course.assignment(name)
    sources = [
        path
        for path in course.folder(name).rglob("*")
        if path.is_file() and {"bank", "__pycache__"}.isdisjoint(path.parts[-2:-1])
    ]
    return digest(
        files_digest([*sorted(sources), *assignment.data, *assignment.withheld]),
        grader_digest(),
        running_conditions(assignment, settings),
    ).hex()


def running_conditions(assignment: Assignment, settings: Settings) -> bytes:
    timeout = settings.timeout_for(assignment)
    return digest(library_versions(), timeout, limits.MEMORY_BYTES, settings.sandbox)


def grader_digest() -> bytes:
    return code_digest("course", "judge", "sandbox", "submissions", "treecheck")


def digest(*parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


def files_digest(paths: Iterable[Path]) -> bytes:
    return digest(*((path.name, hashlib.sha256(path.read_bytes()).digest()) for path in paths))


@cache
def code_digest(*rooms: str) -> bytes:
    return files_digest(path for room in rooms for path in sorted((PACKAGE / room).rglob("*.py")))


@cache
def library_versions() -> dict[str, str]:
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return {"python": python} | {name: metadata.version(name) for name in LIBRARIES}
