"""What the marking pages need to know of a request. Whoever mounts them supplies it."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Visitor:
    """Set `flask.g.visitor` to one of these, before the request, for someone who may mark."""

    folder: Path  # of the one gradebook that they may see
    name: str  # for the history
    csrf_token: str  # secret to their session; every form must bring it back
    rename_url: str = ""  # where they can change their name, if they may
    links: tuple[tuple[str, str], ...] = ()  # more for the header: (label, address)
