"""Expected values, from running the reference solution where the grading happens."""

import contextlib
import copy
import functools
import hashlib
import importlib.metadata
import pickle
import platform
import sys
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

MODULE_NAME = "treecheck_reference"
SHIPPED = Path(__file__).with_name("private")
LIBRARIES = ("matplotlib", "numpy", "pandas", "scikit-learn", "scipy")
A_FUNCTION = "<a function of the reference solution>"  # remembered in the function's place
UNPICKLABLE = (pickle.PicklingError, AttributeError, TypeError)


class Solution:
    """One assignment's reference solution. It runs when first needed, and remembers results."""

    def __init__(self, source: str, withheld: dict[str, Path]) -> None:
        self.source = source
        self.withheld = withheld
        self.results: dict[bytes, Any] = {}
        self._shipped: dict[bytes, bytes] = {}  # unpickled on demand, which may import a library

    @classmethod
    def unpack(cls, folder: Path) -> "Solution":
        """Read what `pack` made. Results from other library versions are left unused."""
        source = (folder / "reference.py").read_text(encoding="utf-8")
        solution = cls(source, {path.name: path for path in folder.glob("withheld/*")})
        made_with, results = pickle.loads((folder / "results.pickle").read_bytes())
        if made_with == _environment():
            solution._shipped = results
        return solution

    def pack(self) -> dict[str, bytes]:
        """The files of `SHIPPED`, for a grader that starts afresh for each student."""
        results = {}
        for key, result in self.results.items():
            # What is left out is worked out again. Our own classes have other names over there.
            with contextlib.suppress(*UNPICKLABLE):
                if b"autograder." not in (packed := pickle.dumps(result)):
                    results[key] = packed
        return {
            "reference.py": self.source.encode(),
            "results.pickle": pickle.dumps((_environment(), results)),
            **{f"withheld/{name}": path.read_bytes() for name, path in self.withheld.items()},
        }

    @functools.cached_property
    def namespace(self) -> dict[str, Any]:
        namespace: dict[str, Any] = {"__name__": MODULE_NAME}
        exec(compile(self.source, "<reference solution>", "exec"), namespace)
        return namespace

    def get(self, name: str) -> Any:
        def value() -> Any:
            found = self.namespace[name]
            return A_FUNCTION if isinstance(found, FunctionType) else found

        def function(*args: Any, **kwargs: Any) -> Any:
            return self.remembered(
                name, lambda *a, **k: self.namespace[name](*a, **k), args, kwargs
            )

        found = self.remembered(f"value of {name}", value, (), {})
        return function if isinstance(found, str) and found == A_FUNCTION else found

    def remembered(self, name: str, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        try:
            key = hashlib.sha256(pickle.dumps((name, args, kwargs))).digest()
        except UNPICKLABLE:
            return function(*copy.deepcopy(args), **copy.deepcopy(kwargs))
        if key in self._shipped:
            self.results[key] = pickle.loads(self._shipped.pop(key))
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


def library_pins() -> list[str]:
    """The installed versions of the libraries that expected values depend on."""
    return [f"{name}=={importlib.metadata.version(name)}" for name in LIBRARIES]


def _environment() -> list[str]:
    return [sys.implementation.cache_tag, sys.platform, platform.machine(), *library_pins()]


def use(solution: Solution) -> None:
    global _current
    _current = solution


def current() -> Solution:
    """The solution being graded against. Under stock Otter it is the one shipped beside us."""
    if _current is None:
        use(Solution.unpack(SHIPPED))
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
