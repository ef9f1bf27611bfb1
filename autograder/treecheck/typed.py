"""Read answers that students type: numbers, option letters and words."""

import difflib
import math
import re
import unicodedata
from decimal import Decimal
from numbers import Real
from typing import Any

MAX_TYPED_LENGTH = 500
DECIMAL = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?")
NUMBER = re.compile(rf"({DECIMAL})(?:/({DECIMAL}))?(%?)")


def number(answer: Any) -> float | None:
    """680, "680", "$680", "1,200", "0,32", "8/25", "32%" or a one-item array; else None."""
    if getattr(answer, "size", None) == 1 and hasattr(answer, "item"):
        answer = answer.item()
    if isinstance(answer, Real | Decimal) and not isinstance(answer, bool):
        return float(answer) if math.isfinite(answer) else None
    text = re.sub(r"[\s$]|usd|dollars?", "", _text(answer)).replace("\N{MINUS SIGN}", "-")
    text = text.replace(",", "" if THOUSANDS.fullmatch(text) else ".")
    match = NUMBER.fullmatch(text)
    if not match or float(match[2] or 1) == 0:
        return None
    return number(float(match[1]) / float(match[2] or 1) / (100 if match[3] else 1))


def letters(answer: Any) -> frozenset[str] | None:
    """The options in "B", "b)", "(b)", "a, c", "a and c", "ac" or a list or set; else None."""
    if isinstance(answer, list | tuple | set | frozenset):
        answer = " ".join(_text(item) or "0" for item in answer)
    text = re.sub(r"\b(?:and|options?)\b|[\s,;&+/.()\[\]{}'\"]", "", _text(answer))
    is_letters = re.fullmatch(r"[a-h]+", text) and len(set(text)) == len(text)
    return frozenset(text) if is_letters else None


def letter(answer: Any) -> str | None:
    """The one option chosen, or None if there is not exactly one."""
    chosen = letters(answer)
    return min(chosen) if chosen and len(chosen) == 1 else None


def words(answer: Any) -> list[str]:
    """The words of a typed answer, in lower case and without punctuation."""
    return re.findall(r"[^\W_]+", _text(answer))


def mentions(answer: Any, *phrases: str) -> bool:
    """Whether the answer contains one of the phrases. A slip in a long word is forgiven."""
    typed = words(answer)
    return any(
        all(map(_same_word, typed[start:], wanted))
        for wanted in map(words, phrases)
        for start in range(len(typed) - len(wanted) + 1)
    )


def _same_word(typed: str, wanted: str) -> bool:
    if len(wanted) < 6 or typed[:2] != wanted[:2]:
        return typed in (wanted, f"{wanted}s")
    return difflib.SequenceMatcher(None, typed, wanted).ratio() >= 0.85


def _text(answer: Any) -> str:
    if not isinstance(answer, str) or len(answer) > MAX_TYPED_LENGTH:
        return ""
    return unicodedata.normalize("NFKC", answer).casefold()
