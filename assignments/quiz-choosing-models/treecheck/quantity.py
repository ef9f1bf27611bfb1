"""Read a quiz's numeric answer: a number or a calculation, perhaps with a unit after it."""

import re
from typing import Any

from .calculation import calculated
from .typed import FRACTIONS, MAX_TYPED_LENGTH, number, words

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
ON_THE_LINE = str.maketrans(SUPERSCRIPTS, "0123456789-")
WORKING = re.compile(r"[^<>!=\u2248]*[=\u2248]|(?:about|around|roughly|approx(?:imately|\.)?|~)")
PERCENT = re.compile(r"(?<![a-z])(?:per ?cent|pct)\b\.?")
WITH_UNIT = re.compile(rf"(.*[\d)%{FRACTIONS}])\s*((?:/\s*)?[a-z][a-z\s./`_-]*\$?)")
MAX_UNIT_WORDS = 4
# After one of these, singular or plural, the number that was typed is not the number that is meant.
SCALES = """k m b g mm mn mil bn grand hundred thousand million billion trillion lakh crore dozen
    half halve third quarter fourth fifth sixth seventh eighth ninth tenth twelfth hundredth
    thousandth millionth percentage permille pp bp ppm squared cubed doubled halved factorial e pi
    zero one two three four five six seven eight nine ten negative minus plus or not"""
OTHER_MEASURES = """ms s sec second h hr hour d day week month year
    c cent pence gram kg kilo kilogram oz ounce stone ton tonne cm km ft feet"""
CHANGES_THE_VALUE = frozenset(f"{SCALES} {OTHER_MEASURES}".split())


def quantity(answer: Any, unit: str = "") -> float | None:
    """What `typed.number` takes, and "(6/7)^5", "7 leaves" or "3 * 4 = 12"; else None."""
    if not isinstance(answer, str) or len(answer) > MAX_TYPED_LENGTH:
        return number(answer)
    text = re.sub(f"[{SUPERSCRIPTS}]+", lambda power: f"^{power[0]}", answer.strip().casefold())
    text = PERCENT.sub("%", text.translate(ON_THE_LINE))
    if working := WORKING.match(text):
        text = text[working.end() :]
    if (value := _value(text)) is not None:
        return value
    match = WITH_UNIT.fullmatch(text)
    return _value(match[1]) if match and _is_label(words(match[2]), unit) else None


def _value(text: str) -> float | None:
    value = number(text)
    return calculated(text) if value is None else value


def _is_label(label: list[str], unit: str) -> bool:
    """The question's own unit always is, in full or cut short: "12 minutes", "12 m"."""
    return len(label) <= MAX_UNIT_WORDS and all(
        unit.startswith(word) or CHANGES_THE_VALUE.isdisjoint({word, word.removesuffix("s")})
        for word in label
    )
