"""Read a submitted notebook into its cells, leniently: editors break the schema in many ways."""

import json
import re
from dataclasses import dataclass
from typing import Any

from autograder.submissions import limits

# What people rename to .ipynb, by how the file begins.
IMPOSTORS = (
    (r"%PDF-", "a PDF"),
    (r"PK\x03\x04", "a zip archive or an Office document"),
    (r"(?i)<(!doctype html|html|head|meta|body|div|!--)", "an HTML page"),
    (r".PNG|.{6}(JFIF|Exif)", "a picture"),
    (r"\{\\rtf", "a word processor's document"),
    (r"version https://git-lfs", "a Git LFS pointer"),
    (r"\x00\x05\x16\x07|book\x00{4}mark|L\x00{3}\x01\x14|\[InternetShortcut\]", "a shortcut"),
    (r"(?s)(.*\n)?(import \w|from [\w.]+ import |def \w+\(|# %%)", "a Python script"),
)
SUBMIT_THE_NOTEBOOK = "Submit the .ipynb file that Jupyter or Colab saves."


class Unreadable(Exception):
    """The file cannot be graded. The message names the cause, in words fit for the student."""


@dataclass(frozen=True)
class SubmittedCell:
    kind: str  # "code", "markdown" or "raw"
    source: str
    id: str = ""


def read_notebook(content: bytes) -> list[SubmittedCell]:
    return [_cell(cell) for cell in raw_cells(content)]


def raw_cells(content: bytes) -> list[dict[str, Any]]:
    """The cells as JSON has them. One that is no object stays, empty, to keep the numbering."""
    notebook = _parse(content)
    if isinstance(notebook, dict) and "worksheets" in notebook and "cells" not in notebook:
        raise Unreadable("It is in nbformat 3, from before 2015. Open it in Jupyter and save it.")
    cells = notebook.get("cells") if isinstance(notebook, dict) else None
    if not isinstance(cells, list):
        raise Unreadable(f"It is JSON, but not a notebook: it has no cells. {SUBMIT_THE_NOTEBOOK}")
    if len(cells) > limits.CELLS:
        raise Unreadable(f"It has {len(cells):,} cells; the limit is {limits.CELLS:,}.")
    return [cell if isinstance(cell, dict) else {} for cell in cells]


def joined(value: Any) -> str:
    """A notebook's text, which is a string or a list of them, as a string that can be encoded."""
    pieces = value if isinstance(value, list) else [value]
    text = "".join(piece for piece in pieces if isinstance(piece, str))
    return text.encode(errors="replace").decode()


def _cell(cell: dict[str, Any]) -> SubmittedCell:
    kind = joined(cell.get("cell_type")).strip().lower() or ("code" if "outputs" in cell else "raw")
    metadata = cell.get("metadata")
    colab_id = metadata.get("id") if isinstance(metadata, dict) else ""
    return SubmittedCell(
        kind if kind in ("code", "markdown") else "raw",
        joined(cell.get("source")).replace("\r\n", "\n"),
        joined(cell.get("id") or colab_id),
    )


def _parse(content: bytes) -> Any:
    if len(content) > limits.NOTEBOOK_BYTES:
        raise Unreadable(
            f"It is larger than the limit of {limits.megabytes(limits.NOTEBOOK_BYTES)}. "
            "Clear its outputs and save it again."
        )
    if content.count(b"[") + content.count(b"{") > limits.JSON_BRACKETS:
        raise Unreadable(
            f"It has more than {limits.JSON_BRACKETS:,} lists and objects. "
            "Clear its outputs and save it again."
        )
    text = content.decode(json.detect_encoding(content), errors="replace")
    too_deep = Unreadable(f"Its contents are nested more than {limits.JSON_DEPTH} levels deep.")
    try:
        # No number matters here, and `int` refuses very long ones.
        notebook = json.loads(text, strict=False, parse_int=float)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        raise Unreadable(_why_not_json(text, error)) from None
    if _depth(notebook) > limits.JSON_DEPTH:
        raise too_deep
    return notebook


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [x for item in level for x in (item.values() if isinstance(item, dict) else item)]
    return depth


def _why_not_json(text: str, error: json.JSONDecodeError) -> str:
    start = text.lstrip()[:2000]
    if not text.strip("\0 \t\r\n"):
        return "The file is empty. Save the notebook and submit it again."
    if re.search(r"^<{7} ", text, re.MULTILINE):
        return "It holds an unresolved Git merge conflict, so Jupyter cannot open it either."
    if re.match(r'\{\s*("|$)', start):
        return f"The notebook is damaged or was cut short: its JSON breaks at line {error.lineno}."
    for pattern, what in IMPOSTORS:
        if re.match(pattern, start):
            return f"It is {what}, not a notebook. {SUBMIT_THE_NOTEBOOK}"
    return f"It is not a Jupyter notebook. {SUBMIT_THE_NOTEBOOK}"
