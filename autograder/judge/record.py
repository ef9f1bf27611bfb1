"""What a notebook replied to each request, so that it can be judged again without running."""

import zlib
from dataclasses import astuple, dataclass, field

import msgpack

from autograder.judge.results import CellProblem

MAX_RECORD_BYTES = 16 * 2**20

Reply = tuple[bytes, bytes]  # (kind, body)


class RecordMiss(BaseException):
    """The tests now ask something new. Not an `Exception`, so that no test can swallow it."""


@dataclass
class Record:
    conditions: bytes  # a digest of all that the replies depend on
    problems: list[CellProblem] = field(default_factory=list)
    replies: dict[bytes, Reply] = field(default_factory=dict)
    usable: bool = True
    size: int = 0

    @classmethod
    def load(cls, packed: bytes, conditions: bytes) -> "Record | None":
        if not packed.startswith(conditions):
            return None
        content = zlib.decompress(packed.removeprefix(conditions))
        problems, replies = msgpack.unpackb(content, use_list=False)
        return cls(conditions, [CellProblem(*problem) for problem in problems], replies)

    def dump(self) -> bytes:
        if not self.usable:
            return b""
        content = msgpack.packb([[astuple(problem) for problem in self.problems], self.replies])
        return self.conditions + zlib.compress(content, 1)

    def add(self, key: bytes, reply: Reply) -> None:
        self.size += len(reply[1])
        # Code that answers one request in two ways has to be run every time.
        if self.size > MAX_RECORD_BYTES or self.replies.setdefault(key, reply) != reply:
            self.usable = False

    def ask(self, key: bytes, *_request: object) -> Reply:
        if key not in self.replies:
            raise RecordMiss
        return self.replies[key]
