"""The outputs that a student saved, for a marker to see: text and pictures, never HTML."""

import base64
import re
from dataclasses import dataclass
from typing import Any, Literal

from autograder.submissions.limits import MB
from autograder.submissions.notebook import joined, raw_cells

TEXT_PER_OUTPUT = 10_000
OUTPUTS_PER_CELL = 50
# What is left of a notebook's allowance decides, so that no page grows past it.
TEXT_PER_NOTEBOOK = MB // 2
PICTURES_PER_NOTEBOOK = 16 * MB

ANSI_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
BASE64 = re.compile(r"[A-Za-z0-9+/]+=*")


@dataclass(frozen=True)
class Output:
    kind: Literal["text", "error", "image"]
    text: str = ""
    data_uri: str = ""  # for an <img> alone, where an SVG's scripts do not run


def read_outputs(content: bytes) -> list[list[Output]]:
    """One list for each cell of `read_notebook`. Pictures pasted into Markdown count too."""
    text_left, pictures_left = TEXT_PER_NOTEBOOK, PICTURES_PER_NOTEBOOK
    cells = []
    for cell in raw_cells(content):
        saved = _saved(cell)
        shown = []
        for output in filter(None, map(_output, saved[:OUTPUTS_PER_CELL])):
            if len(output.text) <= text_left and len(output.data_uri) <= pictures_left:
                text_left -= len(output.text)
                pictures_left -= len(output.data_uri)
                shown.append(output)
            else:
                shown.append(Output("text", "[Too much output to show.]"))
                break
        if len(saved) > OUTPUTS_PER_CELL:
            shown.append(Output("text", f"[{len(saved) - OUTPUTS_PER_CELL:,} more outputs.]"))
        cells.append(shown)
    return cells


def _saved(cell: dict[str, Any]) -> list[dict[str, Any]]:
    outputs, attachments = cell.get("outputs"), cell.get("attachments")
    saved = list(outputs) if isinstance(outputs, list) else []
    if isinstance(attachments, dict):
        saved += [{"data": data} for data in attachments.values()]
    return [output for output in saved if isinstance(output, dict)]


def _output(saved: dict[str, Any]) -> Output | None:
    if saved.get("output_type") == "error":
        return Output(
            "error", _tidy(f"{joined(saved.get('ename'))}: {joined(saved.get('evalue'))}")
        )
    data = saved.get("data")
    if not isinstance(data, dict):
        data = {"text/plain": saved.get("text")}
    for media_type in ("image/png", "image/jpeg", "image/svg+xml"):
        picture = joined(data.get(media_type))
        if media_type == "image/svg+xml":
            picture = base64.b64encode(picture.encode()).decode()
        picture = picture.replace("\n", "").replace("\r", "")
        if BASE64.fullmatch(picture):
            return Output("image", data_uri=f"data:{media_type};base64,{picture}")
    text = _tidy(joined(data.get("text/plain")))
    return Output("text", text) if text else None


def _tidy(text: str) -> str:
    if len(text) > TEXT_PER_OUTPUT:
        half = TEXT_PER_OUTPUT // 2
        text = f"{text[:half]}\n[{len(text) - 2 * half:,} characters left out]\n{text[-half:]}"
    lines = ANSI_CODE.sub("", text).split("\n")
    # A progress bar redraws its line after a carriage return.
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines).rstrip()
