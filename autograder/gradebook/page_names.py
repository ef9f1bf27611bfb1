"""Name a student's feedback file, so that it is safe and their own on any file system."""

import hashlib
import re
import unicodedata
from collections.abc import Callable

MAX_BYTES = 120
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")


def page_key(name: str) -> str:
    """The name with case and accents ignored, as some file systems and cloud drives see it."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).upper().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def page_name(student: str, is_taken: Callable[[str], bool]) -> str:
    """`STUDENT.html` where that will do; otherwise what is safe of it, and a tag of its own."""
    stem = "".join(letter if _is_safe(letter) else "_" for letter in student)
    stem = stem.lstrip(". -").encode()[:MAX_BYTES].decode(errors="ignore")
    if WINDOWS_DEVICE.match(page_key(stem)):
        stem = f"_{stem}"
    if stem and stem == student and not is_taken(page_key(f"{stem}.html")):
        return f"{stem}.html"
    # No student's own name gets through with a tilde, so these never collide with the above.
    return f"{stem or '_'}~{hashlib.sha256(student.encode()).hexdigest()[:12]}.html"


def _is_safe(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LMN" or letter in " ._-@'(),"
