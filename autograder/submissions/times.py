"""Times as an LMS writes them for people. An order of day and month is never guessed."""

import re
from datetime import datetime

# A file name cannot hold a colon, so 2:05 PM becomes `205 PM` or `2_05 PM`.
CLOCK = re.compile(r"[\s,]+(\d\d?)[:_.h]?(\d\d)\s*(?:([AP])\.?M\.?)?$", re.IGNORECASE)
YEAR = r"(?P<year>\d{4})"
DAY, MONTH = r"(?P<day>\d\d?)", r"(?P<month>[^\W\d]{3,})"
DATES = (rf"\b{DAY} {MONTH} {YEAR}$", rf"\b{MONTH} {DAY} {YEAR}$")
MONTHS = (
    "january february march april may june july august september october november december",
    "januar februar märz april mai juni juli august september oktober november dezember",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "januari februari maart april mei juni juli augustus september oktober november december",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
)


def written_time(text: str) -> datetime | None:
    """`Mar 2, 2026 205 PM` or `Montag, 2. März 2026, 14:05`; None for any other shape."""
    text = text.strip()[:100]
    if not (clock := CLOCK.search(text)):
        return None
    hour, minute = int(clock[1]), int(clock[2])
    if clock[3]:
        hour = hour % 12 + (12 if clock[3].upper() == "P" else 0)
    date = " ".join(re.sub(r"[,.]|\bde\b", " ", text[: clock.start()].lower()).split())
    try:
        for shape in DATES:
            if match := re.search(shape, date):
                year, month = int(match["year"]), _month(match["month"])
                return datetime(year, month, int(match["day"]), hour, minute)
        return datetime.strptime(date, "%Y-%m-%d").replace(hour=hour, minute=minute)
    except ValueError:
        return None


def _month(word: str) -> int:
    """ValueError unless `word` begins the name of one month, and one only."""
    names = (pair for language in MONTHS for pair in enumerate(language.split(), start=1))
    (month,) = {number for number, name in names if name.startswith(word)}
    return month


def stamped_time(text: str) -> datetime | None:
    """`2026-03-02 14:05:09.123456 UTC` or `... -08:00`, from nbgrader or Ruby.

    An abbreviation such as CST names several zones, so that time is left without one.
    """
    text = re.sub(r" ?(UTC|GMT|Z)$", "+00:00", text.strip())
    try:
        return datetime.fromisoformat(re.sub(r" [A-Z]{3,5}$| (?=[+-]\d)", "", text))
    except ValueError:
        return None
