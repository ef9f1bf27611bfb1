"""Frames between the judge and a sandbox.

Requests are pickles, since the judge is trusted. Replies are never pickles.
"""

import pickle
import socket
import struct
from typing import Any

HEADER = struct.Struct("!cI")  # kind, length

REQUEST = b"Q"
READY = b"R"  # confined, and no student code has run yet
STATEMENT = b"S"  # the position of the statement that a cell is starting
VALUE = b"V"
ERROR = b"E"  # (type, message, cell, line)
OUT_OF_MEMORY = b"M"
OUT_OF_FILES = b"F"
STOPPED = b"X"  # the judge's own note of an accident, kept in the record
KEEP = b"K"  # to the warm process: shared results follow on its standard input


def frame(kind: bytes, body: bytes = b"") -> bytes:
    return HEADER.pack(kind, len(body)) + body


def read_request(channel: socket.socket) -> Any:
    _, length = HEADER.unpack(_read(channel, HEADER.size))
    return pickle.loads(_read(channel, length))


def _read(channel: socket.socket, length: int) -> bytearray:
    content = bytearray(length)
    unfilled = memoryview(content)
    while unfilled:
        if not (count := channel.recv_into(unfilled)):
            raise EOFError
        unfilled = unfilled[count:]
    return content
