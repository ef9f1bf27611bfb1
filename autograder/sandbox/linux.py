"""Process controls that every Linux has, with or without Landlock and seccomp."""

import ctypes
import os
import resource
import signal

from autograder.sandbox import limits

PR_SET_PDEATHSIG = 1

libc = ctypes.CDLL(None, use_errno=True)


def check(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def die_with_parent() -> None:
    check(libc.prctl(PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0))


def limit_resources() -> None:
    with open("/proc/self/statm", "rb") as status:
        mapped = int(status.read().split()[0]) * resource.getpagesize()
    for kind, wanted in (
        (resource.RLIMIT_AS, mapped + limits.MEMORY_BYTES + limits.MEMORY_RESERVE_BYTES),
        (resource.RLIMIT_FSIZE, 2 * limits.DISK_BYTES),
        (resource.RLIMIT_NOFILE, limits.OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        ceiling = resource.getrlimit(kind)[1]
        value = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(kind, (value, value))
