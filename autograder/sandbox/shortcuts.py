"""Shorten the bookkeeping that scikit-learn repeats for every tree, a third of a forest's time.

Each shortcut returns just what the original would. None touches the data or the fitting.
"""

import inspect
from collections.abc import Callable
from functools import cache, wraps
from types import FunctionType
from typing import Any

import wrapt


def install() -> None:
    """Must come before scikit-learn is imported, since its modules copy these names."""
    _remember_signatures()
    wrapt.register_post_import_hook(_recognise_frames_by_type, "narwhals.stable.v2.dependencies")
    wrapt.register_post_import_hook(_seed_directly, "sklearn.utils.validation")


def _remember_signatures() -> None:
    """Each `clone` and `fit` reads the signature of the estimator's constructor."""
    original, remembered = inspect.signature, cache(inspect.signature)

    @wraps(original)
    def signature(obj: Any, **options: Any) -> inspect.Signature:
        is_the_librarys = (
            type(obj) is FunctionType
            and obj.__globals__.get("__name__", "").startswith("sklearn.")
            and not options
        )
        return remembered(obj) if is_the_librarys else original(obj, **options)

    inspect.signature = signature


def _recognise_frames_by_type(dependencies: Any) -> None:
    """Each input is searched for the marks of every kind of data frame that Narwhals knows."""
    for name in ("is_into_dataframe", "is_into_series"):
        setattr(dependencies, name, _once_per_plain_type(getattr(dependencies, name)))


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
