"""The `env` that a test sees: data as copies, anything else as a handle into the sandbox."""

import builtins
import hashlib
import io
import operator
import pickle
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from types import FunctionType
from typing import Any

import cloudpickle

from autograder.judge.otter_files import name_module
from autograder.judge.record import Reply
from autograder.judge.replies import ErrorReport
from autograder.sandbox import protocol
from autograder.sandbox.decode import BadReply, decode
from autograder.sandbox.process import GARBLED
from autograder.treecheck.probes import Stopped
from autograder.treecheck.solution import MODULE_NAME

Ask = Callable[..., Reply]

MAX_REQUESTS = 5_000
KIT = "autograder.treecheck."
# Built-in errors that a test may want to catch by type.
CATCHABLE = (
    "AssertionError",
    "AttributeError",
    "IndexError",
    "KeyError",
    "TypeError",
    "ValueError",
)


class StudentError(Exception):
    report: ErrorReport


class Answers:
    """One question's variables. Each case gets fresh copies and handles from `for_case`."""

    def __init__(self, ask: Ask, question: str, names: list[str]) -> None:
        self.ask = ask
        self.subject = (question, names)
        self.key = hashlib.sha256(repr(self.subject).encode()).digest()
        self.reply = ask(self.key, "fetch", question, names)
        self.stopped: dict[object, Stopped] = {}  # by the function that was applied
        self.blank: list[Any] = []
        self.changed_later: list[Any] = []

    def for_case(self) -> dict[str, Any]:
        match _Case(self).read(self.reply):
            case (dict(values), list(blank), list(changed)):
                self.blank = [name for name in blank if isinstance(name, str)]
                self.changed_later = [name for name in changed if isinstance(name, str)]
                return values
        raise Stopped(GARBLED)


class _Case:
    """The requests of one case. Each key covers those before it, since a call may change state."""

    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        self.key = answers.key
        self.requests = 0
        self.has_begun = False

    def apply(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        target = function._number if type(function) is Handle else function.__qualname__
        if target in self.answers.stopped:  # an endless loop is waited for once per question
            raise self.answers.stopped[target]
        self.requests += 1
        if self.requests > MAX_REQUESTS:  # an object may answer each lookup with another
            raise Stopped(f"checking it took over {MAX_REQUESTS:,} calls, the limit")
        pickled = _pickled((_ready_to_send(function), args, kwargs))
        subject = None if self.has_begun else self.answers.subject
        self.key = hashlib.sha256(self.key + pickled).digest()
        reply = self.answers.ask(self.key, "apply", subject, pickled)
        if reply[0] == protocol.STOPPED:
            self.answers.stopped[target] = Stopped(reply[1].decode())
        else:
            self.has_begun = True
        return self.read(reply)

    def read(self, reply: Reply) -> Any:
        kind, body = reply
        if kind == protocol.ERROR:
            report = ErrorReport.read(body)
            error = _error_type(report.kind if report.kind in CATCHABLE else "")(report.message)
            error.report = report
            raise error
        if kind == protocol.STOPPED:
            raise Stopped(body.decode())
        try:
            return decode(body, lambda number, name: Handle(self, number, name))
        except BadReply:
            raise Stopped(
                "its value is of a kind or size that cannot be sent for grading"
            ) from None


class Handle:
    """An object that stays in the sandbox. It equals nothing but itself."""

    def __init__(self, case: _Case, number: int, kind: str) -> None:
        self._case, self._number, self._kind = case, number, kind[:80]

    def _apply_remotely(self, function: Callable[..., Any], *args: Any) -> Any:
        return self._case.apply(function, self, *args)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._case.apply(self, *args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # NumPy would follow `__array_interface__` to any address
            raise AttributeError(name)
        return self._apply_remotely(getattr, name)

    def __getitem__(self, key: Any) -> Any:
        return self._apply_remotely(operator.getitem, key)

    def __len__(self) -> int:
        return self._apply_remotely(len)

    def __iter__(self) -> Iterator[Any]:
        items = self._apply_remotely(list)
        return iter(items if isinstance(items, list) else [])

    def __bool__(self) -> bool:
        return True

    def __deepcopy__(self, _: Any) -> "Handle":
        return self

    def __reduce__(self) -> Any:
        raise TypeError("A handle has no meaning outside its case.")

    def __repr__(self) -> str:
        return f"<{self._kind}>"


class _Pickler(cloudpickle.Pickler):
    def persistent_id(self, value: Any) -> int | None:
        return value._number if type(value) is Handle else None

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, FunctionType | type) and value.__module__ == MODULE_NAME:
            raise TypeError("The reference solution must not be passed to a student's code.")
        if isinstance(value, FunctionType):
            name_module(value)
        return super().reducer_override(value)


def _pickled(value: Any) -> bytes:
    _Pickler(content := io.BytesIO()).dump(value)
    return content.getvalue()


class _Probe:
    """One of our own probes, which travel as code: slow to pickle, and the same every time."""

    def __init__(self, function: FunctionType) -> None:
        self.pickled = _pickled(function)

    def __reduce__(self) -> Any:
        return pickle.loads, (self.pickled,)


_probe = lru_cache(maxsize=64)(_Probe)


def _ready_to_send(function: Callable[..., Any]) -> Any:
    is_ours = type(function) is FunctionType and str(function.__module__).startswith(KIT)
    return _probe(function) if is_ours and not function.__closure__ else function


@cache
def _error_type(name: str) -> type[StudentError]:
    return type(name, (StudentError, getattr(builtins, name)), {}) if name else StudentError
