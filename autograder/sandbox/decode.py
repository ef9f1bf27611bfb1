"""The judge's side of the wire. Every byte here may have been written by a student."""

import math
import re
from collections.abc import Callable
from typing import Any

import msgpack

from autograder.sandbox import limits

NUMERIC_DTYPE = re.compile(r"[<>|](?:b1|[iu][1248]|f(?:2|4|8|16))")
MAX_COLUMNS = 10_000


class BadReply(Exception):
    """The sandbox sent something that is not a reply."""


def decode(packed: bytes, make_handle: Callable[[int, str], Any]) -> Any:
    if len(packed) > limits.REPLY_BYTES:
        raise BadReply(limits.REPLY)
    lists = 0

    def count(items: list[Any]) -> list[Any]:
        # One byte unpacks to a whole list object, so size alone does not bound memory.
        nonlocal lists
        lists += 1
        if lists > 3 * limits.REPLY_CONTAINERS:
            raise BadReply(limits.REPLY)
        return items

    def refuse(*_: Any) -> None:
        raise BadReply("maps and extension types are not part of the format")

    try:
        plain = msgpack.unpackb(packed, list_hook=count, object_hook=refuse, ext_hook=refuse)
        return _Decoder(make_handle).value(plain, 0)
    except (ValueError, TypeError, OverflowError, NotImplementedError) as error:
        raise BadReply(f"not a value: {type(error).__name__}") from None


class _Decoder:
    def __init__(self, make_handle: Callable[[int, str], Any]) -> None:
        self.make_handle = make_handle

    def value(self, plain: Any, depth: int) -> Any:
        if plain is None or isinstance(plain, bool | int | float | str | bytes):
            return plain
        if depth > limits.REPLY_DEPTH:
            raise BadReply(limits.REPLY)
        match plain:
            case ["blank"]:
                return ...
            case ["list", list(items)]:
                return self.each(items, depth)
            case ["tuple", list(items)]:
                return tuple(self.each(items, depth))
            case ["set" | "frozenset" as tag, list(items)]:
                return (set if tag == "set" else frozenset)(_keys(self.each(items, depth)))
            case ["dict", list(keys), list(items)]:
                return dict(
                    zip(_keys(self.each(keys, depth)), self.each(items, depth), strict=True)
                )
            case ["handle", int(number), str(kind)]:
                return self.make_handle(number, kind)
            case ["array", str(dtype), list(shape), bytes(content)]:
                return _array(dtype, shape, content)
            case ["objects", list(shape), list(items)]:
                return _objects(shape, self.each(items, depth))
            case ["index" | "series" | "frame" as tag, list(parts)]:
                return _table(tag, self.each(parts, depth))
        raise BadReply("unknown tag")

    def each(self, items: list[Any], depth: int) -> list[Any]:
        return [self.value(item, depth + 1) for item in items]


def _keys(keys: list[Any]) -> list[Any]:
    # Tuples can be chosen to share one hash, which would make building the set quadratic.
    if len(keys) > 1000 and len(set(map(hash, keys))) < len(keys) - 1000:
        raise BadReply("too many keys share a hash")
    return keys


def _check_shape(shape: list[Any]) -> None:
    # An empty array may claim a vast shape, and looping over it would never end.
    if len(shape) > 8 or not all(type(side) is int and side >= 0 for side in shape):
        raise BadReply("not a shape")
    if math.prod(max(side, 1) for side in shape) > limits.REPLY_BYTES:
        raise BadReply(limits.REPLY)


def _array(dtype: str, shape: list[int], content: bytes) -> Any:
    import numpy as np

    _check_shape(shape)
    if not NUMERIC_DTYPE.fullmatch(dtype):
        raise BadReply("not a numeric type")
    array = np.frombuffer(content, dtype).reshape(shape)
    return array.astype(array.dtype.newbyteorder("="))


def _objects(shape: list[int], items: list[Any]) -> Any:
    import numpy as np

    _check_shape(shape)
    return np.fromiter(items, dtype=object, count=len(items)).reshape(shape)


def _table(tag: str, parts: list[Any]) -> Any:
    import numpy as np
    import pandas as pd

    def is_column(part: Any) -> bool:
        return isinstance(part, np.ndarray) and part.ndim == 1

    match tag, parts:
        case "index", [name, values] if is_column(values):
            return pd.Index(values, name=name, tupleize_cols=False)
        case "series", [pd.Index() as index, name, values] if is_column(values):
            return pd.Series(values, index=index, name=name)
        case "frame", [pd.Index() as index, pd.Index() as names, *columns]:
            if len(columns) <= MAX_COLUMNS and all(map(is_column, columns)):
                frame = pd.DataFrame(dict(enumerate(columns)), index=index)
                frame.columns = names
                return frame
    raise BadReply(f"not a {tag}")
