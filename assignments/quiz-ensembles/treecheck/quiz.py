"""Read and mark quiz answers. `read_*` knows no key and says only whether an answer is legible."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from .typed import MAX_TYPED_LENGTH, letters, mentions, number, pairs, words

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
    value = number(_without_unit(answer, unit))
    assert value is not None, (
        f"`{name}` should be one number, such as 0.25, 1200 or 1/4. Outside quotes, Python takes "
        "a comma to mean two numbers."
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


def _without_unit(answer: Any, unit: str) -> Any:
    """Drop the question's own unit, in full or cut short: "12 minutes", "12 min", "12 mins"."""
    if isinstance(answer, str) and len(answer) <= MAX_TYPED_LENGTH:
        match = re.fullmatch(r"(.*\d)\s*([a-z]+?)s?\.?", answer.strip().casefold())
        if match and unit.startswith(match[2]):
            return match[1]
    return answer
