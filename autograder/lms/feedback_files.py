"""A feedback page as a notebook, for an LMS that hands back a file of the type it was given."""

import json

import nh3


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
