"""Read a submitted notebook into its cells."""

import json
from dataclasses import dataclass


class Unreadable(Exception):
    """The file cannot be graded. The message names the cause, in words fit for the student."""


@dataclass(frozen=True)
class SubmittedCell:
    kind: str  # "code", "markdown" or "raw"
    source: str
    id: str = ""


def read_notebook(content: bytes) -> list[SubmittedCell]:
    try:
        cells = json.loads(content)["cells"]
    except (ValueError, KeyError, TypeError):
        raise Unreadable("It is not a Jupyter notebook.") from None
    return [SubmittedCell(c["cell_type"], "".join(c["source"]), c.get("id", "")) for c in cells]
