"""The sandbox's side of the wire: turn a value into plain data, or else into a handle.

A scalar is itself in MessagePack. Anything else is a list that starts with a tag.
"""

import sys
from collections.abc import Callable, Iterator, Mapping, MappingView
from decimal import Decimal
from numbers import Real
from typing import Any

import msgpack

from autograder.sandbox import limits


class TooLarge(Exception):
    def __init__(self) -> None:
        super().__init__(limits.REPLY)


def encode(value: Any, register: Callable[[Any], int]) -> bytes:
    """`register` keeps an object that is not data, and returns its handle's number."""
    packed = msgpack.packb(_Encoder(register).plain(value, 0), unicode_errors="replace")
    if len(packed) > limits.REPLY_BYTES:
        raise TooLarge
    return packed


class _Encoder:
    def __init__(self, register: Callable[[Any], int]) -> None:
        self.register = register
        self.containers = 0

    def plain(self, value: Any, depth: int) -> Any:
        if value is None or isinstance(value, bool | float | str | bytes):
            return value
        if isinstance(value, int):
            return value if -(2**63) <= value < 2**63 else float(value)
        self.containers += 1
        if depth > limits.REPLY_DEPTH or self.containers > limits.REPLY_CONTAINERS:
            raise TooLarge
        if value is ...:
            return ["blank"]
        # A library that was never imported has no instances, and a quiz imports none.
        numpy, pandas = sys.modules.get("numpy"), sys.modules.get("pandas")
        if numpy and isinstance(value, numpy.generic) and value.dtype.kind in "biu":
            self.containers -= 1
            return self.plain(value.item(), depth)
        if isinstance(value, Real | Decimal):
            self.containers -= 1
            return float(value)
        if numpy and isinstance(value, numpy.ndarray):
            return self.array(numpy, value, depth)
        if pandas and (tagged := self.table(pandas, value, depth)):
            return tagged
        if isinstance(value, Mapping):
            return ["dict", self.each(value.keys(), depth), self.each(value.values(), depth)]
        if isinstance(value, tuple):
            return ["tuple", self.each(value, depth)]
        if isinstance(value, set | frozenset):
            return ["set" if isinstance(value, set) else "frozenset", self.each(value, depth)]
        if isinstance(value, list | range | MappingView | Iterator):
            return ["list", self.each(value, depth)]
        return ["handle", self.register(value), type(value).__name__]

    def each(self, values: Any, depth: int) -> list[Any]:
        items = []
        for value in values:
            items.append(self.plain(value, depth + 1))
            if len(items) > limits.REPLY_BYTES:
                raise TooLarge
        return items

    def array(self, numpy: Any, array: Any, depth: int) -> list[Any]:
        if array.nbytes > limits.REPLY_BYTES:
            raise TooLarge
        if hasattr(array, "filled") and array.dtype.kind in "biuf":
            array = array.astype(float).filled(numpy.nan)
        array = numpy.asarray(array)
        if array.dtype.kind in "biuf":
            return ["array", array.dtype.str, array.shape, array.tobytes()]
        return ["objects", array.shape, self.each(array.ravel().tolist(), depth)]

    def table(self, pandas: Any, value: Any, depth: int) -> list[Any] | None:
        if isinstance(value, pandas.DataFrame):
            columns = [column.to_numpy() for _, column in value.items()]
            return ["frame", self.each([value.index, value.columns, *columns], depth)]
        if isinstance(value, pandas.Series):
            return ["series", self.each([value.index, value.name, value.to_numpy()], depth)]
        if isinstance(value, pandas.Index):
            return ["index", self.each([value.name, value.to_numpy()], depth)]
        if isinstance(value, pandas.api.extensions.ExtensionArray):
            return self.array(sys.modules["numpy"], value.to_numpy(), depth)
        return None
