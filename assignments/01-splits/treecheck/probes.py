"""Look at a student's object in the process where it lives.

A probe sees nothing but its arguments and returns plain data. The student's process can tamper
with it, so a probe may add a way to fail but must never be the only way to pass.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from .compare import call


class Stopped(BaseException):
    """The student's code hung or crashed. Not an `Exception`, so no test mistakes it for one."""


def inspect(subject: Any, probe: Callable[..., Any], *args: Any) -> Any:
    """Return `probe(subject, *args)`, worked out beside `subject`."""
    apply = getattr(type(subject), "_apply_remotely", None)
    return apply(subject, probe, *args) if apply else probe(subject, *args)


def library_calls(function: Any, *args: Any) -> set[str]:
    """What `function(*args)` runs of scikit-learn, as in "DecisionTreeRegressor.fit"."""
    return set(inspect(function, _trace, args))


def call_with_standins(function: Any, standins: dict[str, Any], *args: Any) -> Any:
    """Call `function` with some of the notebook's globals replaced.

    This grades a function apart from the student's earlier answers that it calls.
    """
    return inspect(function, _call_with_standins, standins, args)


def call_apart(
    function: Any, standins: dict[str, Any], accept: Callable[[Any], bool], *args: Any
) -> Any:
    """Call `function` so that a mistake in an earlier answer that it uses does not cost twice.

    Returns its own result if `accept` takes it, or else its result with the stand-ins if
    `accept` takes that. Otherwise the one that best shows what is wrong.
    """
    try:
        own = call(function, *args)
    except (Exception, Stopped):
        return call_with_standins(function, standins, *args)
    if not accept(own):
        with suppress(Exception):
            if accept(apart := call_with_standins(function, standins, *args)):
                return apart
    return own


def _trace(function: Any, args: tuple[Any, ...]) -> list[str]:
    called = set()

    def note(frame: FrameType, event: str, _: Any) -> None:
        if event == "call" and frame.f_globals.get("__name__", "").startswith("sklearn."):
            called.add(getattr(frame.f_code, "co_qualname", frame.f_code.co_name))

    sys.setprofile(note)
    try:
        call(function, *args)
    finally:
        sys.setprofile(None)
    return sorted(called)


def _call_with_standins(function: Any, standins: dict[str, Any], args: tuple[Any, ...]) -> Any:
    namespace = getattr(function, "__globals__", {})
    originals = {name: namespace[name] for name in standins if name in namespace}
    namespace.update(standins)
    try:
        return call(function, *args)
    finally:
        for name in standins:
            del namespace[name]
        namespace.update(originals)
