"""Shorten the bookkeeping that scikit-learn repeats for every tree, a third of a forest's time.

Each shortcut returns just what the original would. None touches the data or the fitting.
"""

import inspect
from collections.abc import Callable
from functools import cache, wraps
from types import FunctionType
from typing import Any

import wrapt

FRAME_QUESTIONS = (
    "is_into_dataframe",
    "is_into_series",
    "is_compliant_dataframe",
    "is_compliant_lazyframe",
    "is_compliant_series",
)


def install() -> None:
    """Must come before scikit-learn is imported, since its modules copy these names."""
    _remember_signatures()
    wrapt.register_post_import_hook(_remember_parameter_names, "sklearn.base")
    for module in ("narwhals.stable.v2.dependencies", "narwhals.translate"):
        wrapt.register_post_import_hook(_recognise_frames_by_type, module)
    wrapt.register_post_import_hook(_seed_directly, "sklearn.utils.validation")


def _remember_signatures() -> None:
    """Each metric and each `fit` reads a signature, to check its arguments."""
    original, remembered = inspect.signature, cache(inspect.signature)

    @wraps(original)
    def signature(obj: Any, **options: Any) -> inspect.Signature:
        return (
            remembered(obj) if _is_the_librarys(obj) and not options else original(obj, **options)
        )

    inspect.signature = signature


def _remember_parameter_names(base: Any) -> None:
    """A forest lists each tree's parameters five times."""
    original = base.BaseEstimator._get_param_names.__func__
    by_constructor: dict[FunctionType, list[str]] = {}

    def names(estimator: Any) -> list[str]:
        constructor = estimator.__init__
        if not _is_the_librarys(constructor):
            return original(estimator)
        if constructor not in by_constructor:
            by_constructor[constructor] = original(estimator)
        return list(by_constructor[constructor])

    base.BaseEstimator._get_param_names = classmethod(names)


def _is_the_librarys(function: Any) -> bool:
    """A student's own function may change from one call to the next."""
    module = function.__globals__.get("__name__", "") if type(function) is FunctionType else ""
    return module.startswith("sklearn.")


def _recognise_frames_by_type(module: Any) -> None:
    """Each input is searched for the marks of every kind of data frame that Narwhals knows."""
    for name in vars(module).keys() & FRAME_QUESTIONS:
        setattr(module, name, _once_per_plain_type(getattr(module, name)))


def _once_per_plain_type(question: Callable[[Any], bool]) -> Callable[[Any], bool]:
    answers: dict[type, bool] = {}

    @wraps(question)
    def ask(value: Any) -> bool:
        kind = type(value)
        if kind.__module__.partition(".")[0] not in ("builtins", "numpy", "pandas"):
            return question(value)
        if kind not in answers:
            answers[kind] = question(value)
        return answers[kind]

    return ask


def _seed_directly(validation: Any) -> None:
    """`RandomState(seed)` spends 95% of its time on a random state that the seed overwrites."""
    from numpy import random

    class Placeholder(random.bit_generator.ISeedSequence):
        def generate_state(self, n_words: int, dtype: Any = None) -> Any:
            return [1] * n_words

    original, placeholder = validation.check_random_state, Placeholder()

    @wraps(original)
    def check_random_state(seed: Any) -> Any:
        if type(seed) is not int:
            return original(seed)
        state = random.RandomState(random.MT19937(placeholder))  # type: ignore[arg-type]
        state.seed(seed)
        return state

    validation.check_random_state = check_random_state
