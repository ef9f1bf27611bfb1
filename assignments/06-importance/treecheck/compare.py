"""Compare an answer with the expected one: lenient about containers, strict about content."""

import copy
import sys
from collections.abc import Iterator, Mapping, MappingView
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

SEQUENCES: Any = (
    *(list, tuple, range, MappingView, Iterator),
    *(np.ndarray, pd.Series, pd.Index, pd.api.extensions.ExtensionArray),
)
COLLECTIONS: Any = (set, frozenset, *SEQUENCES)
NUMBERS = (Real, Decimal, np.bool_)


def answered(**answers: Any) -> None:
    for name, value in answers.items():
        assert value is not None, f"`{name}` is still to do: it has no value. Run its cell first."
        assert value is not ..., f"`{name}` is still `...`. Fill it in and run that cell."


def call(function: Any, *args: Any, **kwargs: Any) -> Any:
    """Call a student's function on copies, so that it cannot spoil the test's own data."""
    assert callable(function), "This function is still to do. Define it and run its cell."
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")  # or `plt.plot` would draw on the previous call's figure
    result = function(*copy.deepcopy(args), **copy.deepcopy(kwargs))
    assert result is not None and result is not ..., (
        "Your function returned nothing. Is it still `...`, or is its `return` missing?"
    )
    return list(result) if isinstance(result, Iterator) else result


def close(got: Any, want: Any, rel: float = 1e-6, tol: float = 1e-9) -> bool:
    """Whether `got` has the shape and values of `want`. Nothing is broadcast.

    A list, tuple, array or Series may stand for any other. NaN matches only NaN.
    """
    if isinstance(got, np.ndarray | np.generic) and np.ndim(got) == 0:
        got = got.item()
    if isinstance(want, NUMBERS):
        return isinstance(got, NUMBERS) and _near(float(got), float(want), rel, tol)
    if isinstance(want, Mapping):
        got = got.to_dict() if isinstance(got, pd.Series) else got
        return (
            isinstance(got, Mapping)
            and set(got) == set(want)
            and all(close(got[key], want[key], rel, tol) for key in want)
        )
    if isinstance(want, pd.DataFrame):
        return (
            isinstance(got, pd.DataFrame)
            and close(got.index, want.index, rel, tol)
            and all(name in got and close(got[name], want[name], rel, tol) for name in want)
        )
    if isinstance(want, set | frozenset):
        return isinstance(got, COLLECTIONS) and set(got) == want
    if isinstance(want, SEQUENCES):
        return _close_sequences(got, want, rel, tol)
    if isinstance(want, str):
        return isinstance(got, str) and str.__eq__(got, want)
    return got is want


def expect(
    got: Any,
    want: Any,
    message: str,
    mistakes: Mapping[str, Any] | None = None,
    rel: float = 1e-6,
    tol: float = 1e-9,
) -> None:
    """Fail unless `got` is close to `want`. `mistakes` maps advice to the result that earns it."""
    if close(got, want, rel, tol):
        return
    for advice, result in (mistakes or {}).items():
        assert not close(got, result, rel, tol), advice
    raise AssertionError(message)


def _near(got: Any, want: Any, rel: float, tol: float) -> bool:
    if isinstance(want, float) and np.isfinite(want):
        return abs(got - want) <= tol + rel * abs(want)
    return bool(np.allclose(got, want, rtol=rel, atol=tol, equal_nan=True))


def _close_sequences(got: Any, want: Any, rel: float, tol: float) -> bool:
    if isinstance(got, pd.DataFrame):
        got = got.to_numpy()
    if not isinstance(got, SEQUENCES):
        return False
    if _is_numeric(got) and _is_numeric(want):
        got, want = np.asarray(got, dtype=float), np.asarray(want, dtype=float)
        return got.shape == want.shape and _near(got, want, rel, tol)
    got, want = list(got), list(want)
    return len(got) == len(want) and all(
        close(one, other, rel, tol) for one, other in zip(got, want, strict=True)
    )


def _is_numeric(values: Any) -> bool:
    dtype = getattr(values, "dtype", None)
    return isinstance(dtype, np.dtype) and dtype.kind in "biuf"
