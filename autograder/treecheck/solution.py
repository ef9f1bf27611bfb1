"""Expected values, from running the reference solution where the grading happens."""

import copy
import functools
import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

MODULE_NAME = "treecheck_reference"
SHIPPED = Path(__file__).with_name("private")


class Solution:
    """One assignment's reference solution. It runs when first needed, and remembers results."""

    def __init__(self, source: str, withheld: dict[str, Path]) -> None:
        self.source = source
        self.withheld = withheld
        self.results: dict[bytes, Any] = {}

    @functools.cached_property
    def namespace(self) -> dict[str, Any]:
        namespace: dict[str, Any] = {"__name__": MODULE_NAME}
        exec(compile(self.source, "<reference solution>", "exec"), namespace)
        return namespace

    def get(self, name: str) -> Any:
        def value() -> Any:
            found = self.namespace[name]
            return FunctionType if isinstance(found, FunctionType) else found

        def function(*args: Any, **kwargs: Any) -> Any:
            return self.remembered(
                name, lambda *a, **k: self.namespace[name](*a, **k), args, kwargs
            )

        found = self.remembered(f"value of {name}", value, (), {})
        return function if found is FunctionType else found

    def remembered(self, name: str, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        try:
            key = hashlib.sha256(pickle.dumps((name, args, kwargs))).digest()
        except (pickle.PicklingError, AttributeError, TypeError):
            return function(*copy.deepcopy(args), **copy.deepcopy(kwargs))
        if key not in self.results:
            self.results[key] = function(*copy.deepcopy(args), **copy.deepcopy(kwargs))
        return copy.deepcopy(self.results[key])


class Reference:
    """`reference.NAME` is a copy of the solution's variable, or its function, remembered."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return current().get(name)

    def __reduce__(self) -> Any:
        raise TypeError("The reference solution must not be passed to a student's code.")


reference = Reference()
_current: Solution | None = None


def use(solution: Solution) -> None:
    global _current
    _current = solution


def current() -> Solution:
    """The solution being graded against. Under stock Otter it is the one shipped beside us."""
    if _current is None:
        source = (SHIPPED / "reference.py").read_text(encoding="utf-8")
        use(Solution(source, {path.name: path for path in SHIPPED.iterdir()}))
    assert _current is not None
    return _current


def withheld(name: str) -> Path:
    """The path of a table that the handout leaves out."""
    return current().withheld[name]


def once(function: Callable[..., Any]) -> Callable[..., Any]:
    """Decorate a test's helper so that it runs once per class, not once per student."""

    @functools.wraps(function)
    def remembered(*args: Any, **kwargs: Any) -> Any:
        question = function.__globals__["name"]
        return current().remembered(f"{question}.{function.__name__}", function, args, kwargs)

    return remembered
