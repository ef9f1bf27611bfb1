"""Read answers that students type: numbers, option letters and words."""

import difflib
import math
import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

MAX_TYPED_LENGTH = 500
GROUPED = r"[1-9]\d{0,2}(?:,\d{3})+"
THOUSANDS = re.compile(rf"[+-]?{GROUPED}(?:\.\d*)?(?:e.*)?")
SPACED = r"[1-9]\d{0,2}(?: \d{3})+"
AMOUNT = rf"(?:{GROUPED}(?:\.\d*)?|(?:{SPACED}|\d+)(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?"
# A sign, the whole part of a mixed fraction, an amount, its divisor and a percent sign.
NUMBER = re.compile(rf"([+-]?)(?:({GROUPED}|\d+) (?=\d+/\d))?({AMOUNT})(?:/([+-]?{AMOUNT}))?(%?)")
FRACTIONS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞↉"
LETTER_PADDING = r"\b(?:and|options?)\b|[\s,;:&+/.()\[\]{}'\"\u2018\u2019\u201c\u201d]"
DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{FRACTION SLASH}", "--/")


def number(answer: Any) -> float | None:
    """680, "680", "$680", "1,200", "0,32", "8/25", "32%" or a one-item array; else None."""
    if getattr(answer, "size", None) == 1 and hasattr(answer, "item"):
        answer = answer.item()
    if isinstance(answer, Real | Decimal) and not isinstance(answer, bool):
        return _finite(answer)
    text = _text(answer)
    # Normalised, 0.3² would pass for 0.32.
    if not text or any(unicodedata.category(c) == "No" and c not in FRACTIONS for c in answer):
        return None
    text = re.sub(r"(?:[\s$]|usd|dollars?|^\s*(?:about|[~\u2248=]))+", " ", text)
    match = NUMBER.fullmatch(re.sub(r"(?<!\d) | (?!\d)", "", text))
    if not match:
        return None
    sign, whole, amount, divisor, percent = match.groups()
    if not (parts := _amount(divisor or "1")):
        return None
    value = _amount(whole or "0") + _amount(amount) / parts
    return _finite((-value if sign == "-" else value) / (100 if percent else 1))


def letters(answer: Any) -> frozenset[str] | None:
    """The options in "B", "b)", "(b)", "a, c", "a and c", "ac" or a list or set; else None."""
    answer = _plain(answer)
    if isinstance(answer, list | tuple | set | frozenset):
        answer = " ".join(_text(item) or "0" for item in answer)
    text = re.sub(LETTER_PADDING, "", _text(answer))
    is_letters = re.fullmatch(r"[a-h]+", text) and len(set(text)) == len(text)
    return frozenset(text) if is_letters else None


def letter(answer: Any) -> str | None:
    """The one option chosen, or None if there is not exactly one."""
    chosen = letters(answer)
    return min(chosen) if chosen and len(chosen) == 1 else None


def pairs(answer: Any) -> str | None:
    """The letters matched to rows 1, 2, ..., as in "ba"; else None.

    Takes "1b, 2a", "2-a 1-b", {1: "b", 2: "a"}, a list of pairs, or letters in the rows' order.
    """
    answer = _plain(answer)
    if isinstance(answer, Mapping):
        answer = list(answer.items())
    ordered = not isinstance(answer, set | frozenset)
    if isinstance(answer, list | tuple | set | frozenset):
        parts = [item if isinstance(item, list | tuple) else [item] for item in answer]
        answer = " ".join(_label(piece) for part in parts for piece in part)
    text = re.sub(rf"{LETTER_PADDING}|[-=>\u2192]", "", _text(answer))
    if re.fullmatch(r"[a-h]+", text):
        return text if ordered else None
    if re.fullmatch(r"(?:[a-h]\d)+", text):
        text = text[::-1]
    if not re.fullmatch(r"(?:\d[a-h])+", text):
        return None
    rows, chosen = zip(*sorted(zip(map(int, text[::2]), text[1::2], strict=True)), strict=True)
    return "".join(chosen) if rows == tuple(range(1, len(rows) + 1)) else None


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


def _amount(text: str) -> float:
    return float(text.replace(",", "" if THOUSANDS.fullmatch(text) else ".").replace(" ", ""))


def _finite(value: Any) -> float | None:
    try:
        return float(value) if math.isfinite(value) else None
    except (OverflowError, ValueError):
        return None


def _plain(answer: Any) -> Any:
    """An array or a Series as a list."""
    return answer.tolist() if hasattr(type(answer), "tolist") else answer


def _label(piece: Any) -> str:
    return str(piece) if isinstance(piece, int) and 0 < piece < 10 else _text(piece) or "?"


def _text(answer: Any) -> str:
    if not isinstance(answer, str) or len(answer) > MAX_TYPED_LENGTH:
        return ""
    # Normalising would run "1½" together as "11/2".
    spaced = re.sub(rf"(?<=\d)(?=[{FRACTIONS}])", " ", answer)
    return unicodedata.normalize("NFKC", spaced).casefold().translate(DASHES)
