"""Read and mark quiz answers. `read_*` knows no key and says only whether an answer is legible."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from .quantity import quantity
from .typed import letters, mentions, pairs, words

LETTERS = "abcdefgh"
MAX_WORDS = 6
NEGATIONS = {"not", "no", "never", "non", "neither", "isn", "doesn", "rather"}
ROUNDING = 1e-9

# Known mistakes with their advice, ending with (None, the advice for any other answer).
Advice = list[tuple[Any, str]]


def read_choice(answer: Any, name: str, options: int) -> str:
    chosen = _letters(answer, name, options)
    assert len(chosen) == 1, (
        f"`{name}` should be one letter from a to {LETTERS[options - 1]}, in quotes."
    )
    return chosen


def read_choices(answer: Any, name: str, options: int) -> str:
    chosen = _letters(answer, name, options)
    assert chosen, (
        f"`{name}` should be letters from a to {LETTERS[options - 1]}, in quotes and with commas "
        "between them."
    )
    return chosen


def read_pairs(answer: Any, name: str, rows: int, options: int) -> str:
    _answered(answer, name)
    chosen = pairs(answer) or ""
    assert len(chosen) == rows and max(chosen) in LETTERS[:options], (
        f"`{name}` should give one letter from a to {LETTERS[options - 1]} for each number from "
        f'1 to {rows}, as in "1x, 2y, 3z".'
    )
    return chosen


def read_number(answer: Any, name: str, unit: str) -> float:
    _answered(answer, name)
    assert not isinstance(answer, tuple), (
        f"`{name}` should be one number, but Python takes a comma to mean two. Write 1200 or 0.25, "
        "not 1,200 or 0,25."
    )
    value = quantity(answer, unit)
    assert value is not None, (
        f"`{name}` should be one number{f' of {unit}' if unit else ''}, written out in digits, or "
        "a calculation: 1200, 0.25 or 1/4, for example."
    )
    return value


def read_phrase(answer: Any, name: str) -> str:
    _answered(answer, name)
    if isinstance(answer, list | tuple | set) and len(answer) == 1:
        (answer,) = answer
    assert 0 < len(words(answer)) <= MAX_WORDS, (
        f"`{name}` should be a word or a short phrase in quotes, of {MAX_WORDS} words at most."
    )
    return answer


def mark_choice(chosen: str, key: str, advice: Mapping[str, str]) -> None:
    assert chosen == key, advice[chosen]


def mark_choices(chosen: str, key: str, advice: Mapping[str, str]) -> None:
    assert chosen == key, advice[min(set(chosen) - set(key), default="")]


def mark_pairs(chosen: str, key: str, advice: Mapping[Any, str]) -> None:
    for row, (got, want) in enumerate(zip(chosen, key, strict=True), start=1):
        assert got == want, advice.get(got, advice[row])


def mark_number(value: float, key: tuple[float, float], advice: Advice) -> None:
    want, within = key
    if abs(value - want) > within + ROUNDING:
        for mistake, message in advice:
            assert mistake is not None and abs(value - mistake) > within + ROUNDING, message


def mark_phrase(phrase: str, accepted: list[str], advice: Advice) -> None:
    """Right if it claims the answer and no known mistake. What follows a "not" is no claim."""
    *mistakes, (_, otherwise) = advice
    denials = NEGATIONS.difference(*map(words, accepted))
    claim = " ".join(takewhile(lambda word: word not in denials, words(phrase)))
    for spellings, message in mistakes:
        assert not mentions(claim, *spellings), message
    assert mentions(claim, *accepted), otherwise


def _answered(answer: Any, name: str) -> None:
    assert answer is not None, f"`{name}` is still to do: it has no value. Run its cell first."
    assert answer is not ..., f"`{name}` is still `...`. Fill it in and run that cell."


def _letters(answer: Any, name: str, options: int) -> str:
    """The letters chosen, in order; "" if the answer is anything but letters on offer."""
    _answered(answer, name)
    chosen = letters(answer) or frozenset()
    return "".join(sorted(chosen)) if chosen <= set(LETTERS[:options]) else ""
