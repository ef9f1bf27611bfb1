"""Turn the text of one cell of a listings table into its value.

Each reader raises ValueError, saying what the cell should have been.
"""

import math
import re
from collections.abc import Callable

ROOM_TYPES = ("Entire home/apt", "Private room", "Shared room", "Hotel room")
BOROUGHS = ("Bronx", "Brooklyn", "Manhattan", "Queens", "Staten Island")
GROUPED = re.compile(r"([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")
DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)
TITLE_BEDROOMS = re.compile(r"\W (?:Studio|(\d+) bedrooms?) \W+ \d+ beds?\b")


def number(low: float, high: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        plain = re.sub(r"US\$|USD|\$", "", text).strip().replace("\N{MINUS SIGN}", "-")
        # Only prices and counts reach 1,000, and neither is written with three decimals.
        if high >= 1000 and (match := GROUPED.fullmatch(plain)):
            plain = match[1].replace(match[2], "") + (match[3] or "")
        plain = plain.replace(",", ".")
        if not DECIMAL.fullmatch(plain) or not low <= float(plain) <= high:
            raise ValueError(f"a number from {low:,} to {high:,}")
        return float(plain)

    return read


def label(labels: tuple[str, ...]) -> Callable[[str], str]:
    def read(text: str) -> str:
        for known in labels:
            if text.casefold() == known.casefold():
                return known
        raise ValueError(f"one of {', '.join(labels)}")

    return read


def bathrooms_in_words(text: str) -> float:
    """Read "1 bath", "2.5 shared baths" or "Private half-bath"."""
    if match := re.fullmatch(r"([\d.,]+) (?:shared |private )?baths?", text, re.IGNORECASE):
        return _size(match[1])
    if re.fullmatch(r"(?:shared |private )?half-bath", text, re.IGNORECASE):
        return 0.5
    raise ValueError('a count such as "1.5 shared baths"')


def bedrooms_in_title(text: str) -> float:
    """Downloads of 2023 often give the bedrooms only as in "Loft in Queens · Studio · 1 bed"."""
    match = TITLE_BEDROOMS.search(text)
    return float(match[1] or 0) if match else math.nan


_size = number(0, 200)
READERS: dict[str, Callable[[str], float | str]] = {
    "borough": label(BOROUGHS),
    "room_type": label(ROOM_TYPES),
    "price": number(0, 10_000_000),
    "bedrooms": _size,
    "bathrooms": _size,
    "accommodates": _size,
    "number_of_reviews": number(0, 100_000),
    "latitude": number(40, 42),
    "longitude": number(-75, -73),
    "review_scores_rating": number(0, 100),
    "cleaning_fee": number(0, 10_000_000),
}
