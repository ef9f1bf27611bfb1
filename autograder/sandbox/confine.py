"""Confine the current process for good: Landlock, seccomp and no privileges."""

import ctypes
import os
import pwd

import py_landlock as landlock
from py_landlock import AccessFs
from py_landlock.abi import get_supported_fs
from py_landlock.prctl import set_no_new_privs

from autograder.sandbox import syscalls
from autograder.sandbox.linux import check, die_with_parent, libc
from autograder.sandbox.readable import Readable

READ = AccessFs.READ_FILE | AccessFs.READ_DIR
WRITE = AccessFs.WRITE_FILE | AccessFs.TRUNCATE
# No symbolic links: the grader measures and deletes the scratch folder with its own rights.
SCRATCH = (
    READ
    | WRITE
    | AccessFs.MAKE_REG
    | AccessFs.MAKE_DIR
    | AccessFs.REMOVE_FILE
    | AccessFs.REMOVE_DIR
    | AccessFs.REFER
)
CAPABILITY_VERSION_3 = 0x20080522
CAP_DAC_READ_SEARCH = 1 << 2


class Confinement:
    """Prepared once in the warm process, and applied in each fork.

    With `user`, student code runs as that user and Landlock is used only where present.
    """

    def __init__(self, readable: Readable, user: str) -> None:
        self.account = pwd.getpwnam(user) if user else None
        self.filter = syscalls.build_filter()
        try:
            self.handled = get_supported_fs(landlock.get_abi_version())
        except landlock.LandlockError:
            if not user:
                raise
            self.handled = AccessFs(0)
        self.scratch_access = int(SCRATCH & self.handled)
        self.rules = [
            (path, int(access & self.handled))
            for paths, access in (
                (readable.folders, READ),
                (readable.files, AccessFs.READ_FILE),
                (["/proc/self/maps"], AccessFs.READ_FILE),  # where threadpoolctl finds BLAS
                (readable.listings, AccessFs.READ_DIR),
                ([os.devnull], AccessFs.READ_FILE | WRITE),
            )
            for path in paths
        ]

    def apply(self, scratch: str) -> None:
        set_no_new_privs()
        if self.account:
            for folder, _, files in os.walk(scratch):
                for name in (".", *files):
                    os.chown(os.path.join(folder, name), self.account.pw_uid, self.account.pw_gid)
        if self.handled:
            self._restrict_files(scratch)
        self._drop_privileges()
        die_with_parent()  # after any change of user, which would clear it
        self.filter.load()

    def _restrict_files(self, scratch: str) -> None:
        ruleset = landlock.create_ruleset(landlock.RulesetAttr(handled_access_fs=self.handled))
        for path, access in [*self.rules, (scratch, self.scratch_access)]:
            descriptor = os.open(path, os.O_PATH)
            rule = landlock.PathBeneathAttr(allowed_access=access, parent_fd=descriptor)
            landlock.add_rule(ruleset, rule)
            os.close(descriptor)
        landlock.restrict_self(ruleset, None)
        os.close(ruleset)

    def _drop_privileges(self) -> None:
        if self.account:
            os.setgroups([])
            os.setgid(self.account.pw_gid)
            os.setuid(self.account.pw_uid)
        header = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION_3, 0)
        sets = (ctypes.c_uint32 * 6)()  # effective, permitted, inheritable; low words, then high
        check(libc.capget(header, sets))
        # Root may be using libraries in another user's home. Landlock still limits what it reads.
        kept = sets[1] & CAP_DAC_READ_SEARCH
        check(libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept, 0, 0, 0, 0)))
