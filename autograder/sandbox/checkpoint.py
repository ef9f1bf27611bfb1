"""Keep the notebook's variables as they stood at a question's check cell.

Tests run only after the last cell, so that no cell can repeat what a hidden case passed in.
"""

import builtins
import copy
import dis
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any

Namespace = dict[str, Any]

# All that is left of a body of `...`, `pass` or `raise NotImplementedError`.
EMPTY_BODY = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}
DATA_MODULES = ("numpy", "pandas", "sklearn", "collections", "random")


class Checkpoint:
    def __init__(self, namespace: Namespace, names: list[str]) -> None:
        self.names = names
        self.originals = dict(namespace)
        self.copies: Namespace = {}
        shared: dict[int, Any] = {}
        for name in _reached(namespace, names):
            if _can_change(namespace[name]):
                with suppress(TypeError, copy.Error, RecursionError):
                    self.copies[name] = copy.deepcopy(namespace[name], shared)

    def over(self, final: Namespace) -> Namespace:
        """The variables at the check, and from the end of the notebook those still blank there."""
        later = {name: value for name, value in final.items() if name not in vars(builtins)}
        kept = {
            name: value
            for name, value in (self.originals | self.copies).items()
            if later.get(name, value) is self.originals[name] or not self._is_blank(name)
        }
        return later | kept

    def _is_blank(self, name: str) -> bool:
        value = self.originals[name]
        # Outside the answer itself, None is a value like any other: `max_depth = None`.
        return name in self.names if value is None else is_unanswered(value)

    def changed_later(self, name: str, final: Namespace) -> bool:
        value = self.originals.get(name)
        return not is_unanswered(value) and final.get(name, value) is not value


def is_unanswered(value: Any) -> bool:
    if not isinstance(value, FunctionType):
        return value is None or value is ...
    code = value.__code__
    if len(code.co_code) > 64:
        return False
    if code.co_names == ("NotImplementedError",):
        return True
    return all(
        step.opname in EMPTY_BODY and step.argval in (None, ...)
        for step in dis.get_instructions(code)
        if step.opname != "RESUME"
    )


def _reached(namespace: Namespace, names: Iterable[str]) -> list[str]:
    """These globals, and those that their functions and classes use in turn."""
    found = [name for name in names if name in namespace]
    for name in found:
        for used in _globals_used(namespace[name], namespace):
            if used in namespace and used not in found:
                found.append(used)
    return found


def _globals_used(value: Any, namespace: Namespace) -> Iterator[str]:
    kind = value if isinstance(value, type) else type(value)
    members = vars(kind).values() if kind.__module__ == "__main__" else [value]
    for member in members:
        if isinstance(member, FunctionType) and member.__globals__ is namespace:
            yield from _names_in(member.__code__)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _can_change(value: Any) -> bool:
    """Whether later cells could alter it in place. Figures are closed, and slow to copy."""
    if isinstance(value, tuple | list | set | dict):
        items = value.values() if isinstance(value, dict) else value
        return not any(map(_is_drawing, items))
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, numpy.ndarray) and value.dtype == object:
        return not any(map(_is_drawing, value.flat))
    return not callable(value) and type(value).__module__.startswith((*DATA_MODULES, "__main__"))


def _is_drawing(value: Any) -> bool:
    return type(value).__module__.startswith("matplotlib")
