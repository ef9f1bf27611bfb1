"""The process that notebooks are forked from. It holds libraries and public results, no more.

It is started afresh with an empty environment, so its memory never held a solution, a test,
a secret or a student's work.
"""

import gc
import json
import os
import pickle
import signal
import socket
import sys
import threading
import warnings
from collections.abc import Callable
from pathlib import Path

from autograder.sandbox import protocol, runner, scratch, seeds, shared, shortcuts, standins
from autograder.sandbox.preload import preload
from autograder.sandbox.shell import Shell

MAX_ORDER_BYTES = 2**16


def fork_server(control_descriptor: int) -> None:
    """Fork a runner for each socket that arrives, until the grader is gone."""
    from autograder.sandbox import linux

    control = socket.socket(fileno=control_descriptor)
    root, confinement_arguments, modules = pickle.load(sys.stdin.buffer)
    confinement = None
    if confinement_arguments:
        from autograder.sandbox.confine import Confinement

        confinement = Confinement(*confinement_arguments)

    def confine(folder: str) -> None:
        linux.die_with_parent()
        linux.limit_resources()
        if confinement:
            confinement.apply(folder)

    shell = _prepare(modules)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        order, descriptors, _, _ = socket.recv_fds(control, MAX_ORDER_BYTES, 1)
        if not order:
            break
        if order == protocol.KEEP:
            shared.keep(pickle.load(sys.stdin.buffer))
            continue
        preload(json.loads(order))
        gc.freeze()  # a collection in the fork would copy every page that it visits
        if os.fork() == 0:
            control.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            _serve(socket.socket(fileno=descriptors[0]), shell, confine)
        os.close(descriptors[0])
    # End the runners first, so that none is still writing.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.killpg(0, signal.SIGTERM)
    scratch.remove(Path(root))
    os.killpg(0, signal.SIGKILL)


def single_runner() -> None:
    """Run one notebook in this process, where there is no safe `fork`."""
    port, token, modules = pickle.load(sys.stdin.buffer)
    grader = os.dup(0)

    def end_with_grader() -> None:
        os.read(grader, 1)
        standins.exit_process(1)

    shell = _prepare(modules)
    threading.Thread(target=end_with_grader, daemon=True).start()
    channel = socket.create_connection(("127.0.0.1", port))
    channel.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    channel.sendall(token)
    _serve(channel, shell, lambda folder: None)


def _prepare(modules: list[str]) -> Shell:
    warnings.simplefilter("ignore")
    gc.disable()
    shell = Shell.start()
    shortcuts.install()
    preload(["cloudpickle", *modules])
    # scikit-learn sets every filter again for each tree, so keep only the one that matters.
    warnings.resetwarnings()
    warnings.simplefilter("ignore")
    standins.install()
    seeds.install()
    # With the default, a stray busy thread slows NumPy code in the main one a hundredfold.
    sys.setswitchinterval(0.0001)
    gc.enable()
    return shell


def _serve(channel: socket.socket, shell: Shell, confine: Callable[[str], None]) -> None:
    try:
        nothing = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nothing, descriptor)
        os.close(nothing)
        runner.serve(channel, shell, confine)
    finally:
        standins.exit_process(0)
