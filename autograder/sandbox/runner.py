"""One notebook's process: run its cells, then answer the judge's requests."""

import io
import os
import pickle
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from typing import Any

from autograder.sandbox import figures, protocol, seeds, shared
from autograder.sandbox.checkpoint import Checkpoint, Namespace, is_unanswered
from autograder.sandbox.encode import encode
from autograder.sandbox.paths import ForeignPaths
from autograder.sandbox.shell import Shell, describe, exhausted, keep_memory_reserve
from autograder.sandbox.standins import Discard


def serve(channel: socket.socket, shell: Shell, confine: Callable[[str], None]) -> None:
    scratch, data_names = protocol.read_request(channel)
    os.chdir(scratch)
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = scratch
    sys.path.append(scratch)
    try:
        confine(scratch)
    except Exception as error:
        channel.sendall(protocol.frame(protocol.ERROR, repr(error).encode()))
        return
    ForeignPaths(scratch, data_names).install()
    seeds.reset()
    channel.sendall(protocol.frame(protocol.READY, str(os.getpid()).encode()))
    runner = Runner(channel, shell)
    while True:
        operation, *arguments = protocol.read_request(channel)
        channel.sendall(runner.answer(operation, arguments))


class Runner:
    def __init__(self, channel: socket.socket, shell: Shell) -> None:
        self.channel = channel
        self.shell = shell
        self.namespace: Namespace = shell.user_ns
        self.checkpoints: dict[str, Checkpoint] = {}
        self.final: Namespace | None = None
        self.handles: list[Any] = []
        self.answers: dict[str, tuple[bytes, list[Any]]] = {}
        self.waiting: dict[tuple[int, str], tuple[str, int]] = {}
        self.recursion_limit = sys.getrecursionlimit()

    def answer(self, operation: str, arguments: list[Any]) -> bytes:
        sys.stdout = sys.stderr = Discard()
        try:
            return protocol.frame(protocol.VALUE, getattr(self, operation)(*arguments))
        except BaseException as error:
            if kind := exhausted(error):
                return protocol.frame(kind)
            return protocol.frame(protocol.ERROR, self.encode(describe(error)))
        finally:
            # A lowered limit would break every later cell, and this loop too.
            sys.setrecursionlimit(max(sys.getrecursionlimit(), self.recursion_limit))
            figures.close_all()
            if hasattr(signal, "alarm"):
                signal.alarm(0)  # it would go off in some later, innocent cell

    def run(self, number: int, source: str, skip: set[int]) -> bytes:
        if not skip and shared.take_over(source, self.namespace):
            return NOTHING
        failure = self.shell.run_statements(number, source, skip, self.announce)
        if not failure:
            return NOTHING
        error, position = failure
        if isinstance(error, NameError):
            self.waiting[number, source] = (error.name or "", position)
        raise error

    def keep(self, results: dict[str, shared.SharedResult]) -> bytes:
        shared.keep(results)
        return NOTHING

    def resume(self, number: int, source: str, skip: set[int]) -> bytes:
        """Finish a cell that lacked a name, if a later cell has defined it."""
        name, position = self.waiting.pop((number, source))
        if name not in self.namespace:
            raise NameError(name)
        return self.run(number, source, skip | set(range(position)))

    def checkpoint(self, question: str, names: list[str]) -> bytes:
        self.checkpoints[question] = Checkpoint(self.namespace, names)
        return NOTHING

    def fetch(self, question: str, names: list[str]) -> bytes:
        """The question's variables, which of them are blank, and which a later cell changed."""
        self.enter(question)
        if question not in self.answers:
            assert self.final is not None
            self.handles = []
            checkpoint = self.checkpoints.get(question)
            values = {name: self.namespace.get(name) for name in names}
            blank = [name for name in names if is_unanswered(values[name])]
            changed = [n for n in names if checkpoint and checkpoint.changed_later(n, self.final)]
            self.answers[question] = (self.encode((values, blank, changed)), self.handles)
        reply, handles = self.answers[question]
        self.handles = list(handles)
        return reply

    def apply(self, case: tuple[str, list[str]] | None, pickled: bytes) -> bytes:
        """Call a function here. A case's first call names its question, and starts afresh."""
        if case:
            self.fetch(*case)
            seeds.reset()
        unpickler = _Unpickler(io.BytesIO(pickled))
        unpickler.handles = self.handles
        function, arguments, keywords = unpickler.load()
        reply = self.encode(function(*arguments, **keywords))
        keep_memory_reserve()
        return reply

    def enter(self, question: str) -> None:
        if self.final is None:
            self.final = dict(self.namespace)
        checkpoint = self.checkpoints.get(question)
        variables = checkpoint.over(self.final) if checkpoint else self.final
        self.namespace.clear()
        self.namespace.update(variables)

    def announce(self, position: int) -> None:
        self.channel.sendall(protocol.frame(protocol.STATEMENT, position.to_bytes(4)))

    def encode(self, value: Any) -> bytes:
        def register(subject: Any) -> int:
            self.handles.append(subject)
            return len(self.handles) - 1

        return encode(value, register)


class _Unpickler(pickle.Unpickler):
    handles: list[Any]

    def persistent_load(self, number: int) -> Any:
        return self.handles[number]


NOTHING = encode(None, id)
