"""A feedback page in the other shapes that an LMS may need."""

import json
import zipfile

import nh3


def member(name: str) -> zipfile.ZipInfo:
    """With a fixed date, so that the same grades make the same zip."""
    info = zipfile.ZipInfo(name, date_time=(2000, 1, 1, 0, 0, 0))
    info.compress_type = zipfile.ZIP_DEFLATED
    info.external_attr = 0o644 << 16
    return info


def as_notebook(page: bytes) -> bytes:
    """The page as a cell's saved output, which Jupyter, VS Code and Colab show on opening."""
    hidden = {"style", "title", "script", "nav"}
    html = nh3.clean(page.decode(), tags=nh3.ALLOWED_TAGS - hidden, clean_content_tags=hidden)
    data = {
        "text/html": html.strip(),
        "text/plain": "Open this file in Jupyter to read your feedback.",
    }
    cell: dict[str, object] = {
        "cell_type": "code",
        "id": "feedback",
        "execution_count": None,
        "metadata": {},
        "source": "# Feedback on your work. There is nothing to run.",
        "outputs": [{"output_type": "display_data", "metadata": {}, "data": data}],
    }
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1).encode()
