"""Seeded draws that come out the same on every machine and Python version."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Redraw(Exception):
    """These numbers make a poor question."""


def scramble(*parts: object) -> bytes:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).digest()


class Draw:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *seed: object) -> None:
        self._random = random.Random(int.from_bytes(scramble(*seed))).random

    def choice(self, values: Sequence[T]) -> T:
        return values[int(self._random() * len(values))]

    def integer(self, low: int, high: int, step: int = 1) -> int:
        """From `low` to `high`, both included."""
        return self.choice(range(low, high + 1, step))

    def integers(self, count: int, low: int, high: int, step: int = 1) -> list[int]:
        """`count` different integers, in any order."""
        return self.sample(range(low, high + 1, step), count)

    def sample(self, values: Iterable[T], count: int) -> list[T]:
        pool = list(values)
        return [pool.pop(self.integer(0, len(pool) - 1)) for _ in range(count)]

    def require(self, condition: object) -> None:
        """Start the question again with new numbers unless `condition` holds."""
        if not condition:
            raise Redraw("`draw.require` refused the numbers")
