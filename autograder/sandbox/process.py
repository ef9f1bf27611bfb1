"""The judge's end of one notebook's process."""

import pickle
import shutil
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from autograder.sandbox import limits, protocol, scratch
from autograder.sandbox.watchdog import TICK_SECONDS, Accident, Died, Watchdog

START_SECONDS = 600  # includes importing the libraries, on a machine that may be very busy
GARBLED = "it wrote over the connection to the grader"
EXHAUSTED = {
    protocol.OUT_OF_MEMORY: limits.MEMORY,
    protocol.OUT_OF_FILES: f"it went over the limit of {limits.OPEN_FILES} open files",
}


class SandboxFailure(BaseException):
    """Our fault, never the student's. Not an `Exception`, so that no test can swallow it."""


class Process:
    def __init__(
        self, channel: socket.socket, folder: Path, data: list[Path], timeout: float, confined: bool
    ) -> None:
        self.channel = channel
        self.folder = folder
        self.confined = confined
        self.received = bytearray()
        self.watchdog: Watchdog | None = None
        channel.settimeout(TICK_SECONDS)
        try:
            self.watchdog = Watchdog(psutil.Process(self._start(data)), folder, timeout)
        except BaseException:
            self.close()
            raise

    def _start(self, data: list[Path]) -> int:
        deadline = time.monotonic() + START_SECONDS

        def keep_deadline() -> None:
            if time.monotonic() > deadline:
                raise SandboxFailure("The sandbox did not start in time.")

        try:
            (self.folder / "data").mkdir()
            for path in data:
                shutil.copyfile(path, self.folder / "data" / path.name)
            self._send((str(self.folder), [path.name for path in data]), keep_deadline)
            kind, body = self._receive(keep_deadline)
        except Accident:
            raise SandboxFailure("The sandbox's process ended as it started.") from None
        except OSError as error:
            raise SandboxFailure(f"The sandbox did not start: {error.strerror}.") from None
        if kind != protocol.READY:
            raise SandboxFailure(f"The sandbox could not confine itself: {body.decode()}")
        return int(body)

    def ask(self, *request: Any) -> tuple[bytes, bytes]:
        """Return (VALUE or ERROR, body). After an `Accident`, only `close` may be called."""
        assert self.watchdog
        self.watchdog.start_request()
        statement = 0
        try:
            self._send(request, self.watchdog.look)
            while True:
                kind, body = self._receive(self.watchdog.look)
                if kind in (protocol.VALUE, protocol.ERROR):
                    return kind, body
                if kind != protocol.STATEMENT or len(body) != 4:
                    raise Accident(EXHAUSTED.get(kind, GARBLED))
                statement = int.from_bytes(body)
        except Accident as accident:
            accident.statement = statement
            raise

    def disk_is_full(self) -> bool:
        return shutil.disk_usage(self.folder).free < limits.MEGABYTE

    def close(self) -> None:
        if self.watchdog:
            with suppress(psutil.NoSuchProcess):
                process = self.watchdog.process
                for child in [] if self.confined else process.children(recursive=True):
                    child.kill()
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.channel.close()
        scratch.remove(self.folder)

    def _send(self, request: Any, look: Callable[[], None]) -> None:
        unsent = memoryview(protocol.frame(protocol.REQUEST, pickle.dumps(request)))
        while unsent:
            try:
                unsent = unsent[self.channel.send(unsent) :]
            except TimeoutError:
                pass
            except ConnectionError:
                raise Died from None
            if unsent:
                look()

    def _receive(self, look: Callable[[], None]) -> tuple[bytes, bytes]:
        kind, length = protocol.HEADER.unpack(self._read(protocol.HEADER.size, look))
        if length > limits.REPLY_BYTES:
            raise Accident(GARBLED)
        return kind, self._read(length, look)

    def _read(self, length: int, look: Callable[[], None]) -> bytes:
        while len(self.received) < length:
            try:
                chunk = self.channel.recv(2**16)
                if not chunk:
                    raise Died
                self.received += chunk
            except TimeoutError:
                pass
            except ConnectionError:
                raise Died from None
            look()
        content = bytes(self.received[:length])
        del self.received[:length]
        return content
