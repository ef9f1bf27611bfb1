"""The system calls that student code may make. Any other fails with EPERM.

There is no way to start a process, open a connection or send a signal. That also makes the
per-process resource limits totals, and covers what older Landlock versions leave open.
"""

import errno
import fcntl
import os
import socket
import termios

import pyseccomp as seccomp

CLONE_THREAD = 0x10000

ALLOWED = """
    read readv pread64 write writev pwrite64 sendfile lseek close dup dup2 dup3 pipe pipe2
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    ftruncate fsync fdatasync fadvise64 umask listxattr llistxattr flistxattr
    brk mmap munmap mremap mprotect madvise msync mbind get_mempolicy membarrier
    futex set_robust_list set_tid_address rseq exit exit_group restart_syscall
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigtimedwait rt_sigsuspend sigaltstack pause
    alarm setitimer getitimer nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd2
    sendto recvfrom getsockname getpeername getsockopt shutdown
    getpid getppid gettid getuid geteuid getgid getegid getgroups getrlimit getrusage times
    uname sysinfo getrandom getcpu sched_yield sched_getaffinity
"""
# Landlock cannot keep these to the scratch folder. Copying a file calls them, so they report
# success and do nothing.
IGNORED = """
    chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes utimensat futimesat
    flock
"""
FCNTL_ALLOWED = ("F_DUPFD", "F_DUPFD_CLOEXEC", "F_GETFD", "F_SETFD", "F_GETFL", "F_SETFL")
IOCTL_ALLOWED = ("FIOCLEX", "FIONCLEX", "FIONBIO", "FIONREAD", "TCGETS", "TIOCGWINSZ")


def build_filter() -> seccomp.SyscallFilter:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def add(action: int, name: str, *conditions: seccomp.Arg) -> None:
        # An older libseccomp does not know the newest calls; those stay refused.
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
            rules.add_rule(action, name, *conditions)

    def masked(position: int, mask: int, value: int) -> seccomp.Arg:
        return seccomp.Arg(position, seccomp.MASKED_EQ, mask, value)

    for name in ALLOWED.split():
        add(seccomp.ALLOW, name)
    for name in IGNORED.split():
        add(seccomp.ERRNO(0), name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Landlock ABI 3, O_TRUNC empties even a file that is opened only to be read.
        add(seccomp.ALLOW, name, masked(flags, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            add(seccomp.ALLOW, name, masked(flags, os.O_ACCMODE, mode))
    for name in FCNTL_ALLOWED:
        add(seccomp.ALLOW, "fcntl", masked(1, 0xFFFFFFFF, getattr(fcntl, name)))
    for command in (fcntl.F_SETLK, fcntl.F_SETLKW):
        add(seccomp.ERRNO(0), "fcntl", masked(1, 0xFFFFFFFF, command))
    for name in IOCTL_ALLOWED:
        add(seccomp.ALLOW, "ioctl", masked(1, 0xFFFFFFFF, getattr(termios, name)))
    add(seccomp.ALLOW, "clone", masked(0, CLONE_THREAD, CLONE_THREAD))
    # Its flags are behind a pointer. On ENOSYS the C library falls back to clone.
    add(seccomp.ERRNO(errno.ENOSYS), "clone3")
    # asyncio needs a connected pair. A datagram pair could be pointed at another socket.
    add(
        seccomp.ALLOW,
        "socketpair",
        seccomp.Arg(0, seccomp.EQ, socket.AF_UNIX),
        masked(1, 0xF, socket.SOCK_STREAM),
    )
    add(seccomp.ALLOW, "prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    return rules
