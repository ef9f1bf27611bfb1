"""Times as an LMS writes them for people. An order of day and month is never guessed."""

import re
from datetime import datetime

# A file name cannot hold a colon, so 2:05 PM becomes `205 PM` or `2_05 PM`.
CLOCK = re.compile(r"[\s,]+(\d\d?)[:_.h]?(\d\d)\s*(?:([AP])\.?M\.?)?$", re.IGNORECASE)
DATES = ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y", "%A %d %B %Y", "%A %B %d %Y", "%Y-%m-%d")


def written_time(text: str) -> datetime | None:
    """`Mar 2, 2026 205 PM` or `Monday, 2 March 2026, 14:05`; None for any other shape."""
    clock = CLOCK.search(text.strip())
    if not clock:
        return None
    hour, minute = int(clock[1]), int(clock[2])
    if clock[3]:
        hour = hour % 12 + (12 if clock[3].upper() == "P" else 0)
    date = re.sub(r"\bSept\b", "Sep", re.sub(r"[,.]", " ", text.strip()[: clock.start()])).strip()
    for shape in DATES:
        try:
            return datetime.strptime(date, shape).replace(hour=hour, minute=minute)
        except ValueError:
            continue
    return None


def stamped_time(text: str) -> datetime | None:
    """`2026-03-02 14:05:09.123456 UTC` or `... -08:00`, from nbgrader or Ruby.

    An abbreviation such as CST names several zones, so that time is left without one.
    """
    text = re.sub(r" ?(UTC|GMT|Z)$", "+00:00", text.strip())
    try:
        return datetime.fromisoformat(re.sub(r" [A-Z]{3,5}$| (?=[+-]\d)", "", text))
    except ValueError:
        return None
