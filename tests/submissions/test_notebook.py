import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.submissions import limits, outputs
from autograder.submissions.notebook import SubmittedCell, Unreadable, read_notebook
from autograder.submissions.outputs import Output, read_outputs
from tests.submissions.build import notebook, zipped


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_encoding_that_an_editor_saves(encoding):
    text = '{"cells": [{"cell_type": "code", "source": ["s = \'é\'\\r\\n", "s"]}]}'
    assert read_notebook(text.encode(encoding)) == [SubmittedCell("code", "s = 'é'\ns")]


def test_odd_cells_keep_their_place():
    cells = [
        None,
        {"cell_type": "code", "source": None},
        {"cell_type": "heading", "source": "Title"},
        {"cell_type": "code", "source": ["a", 7, "\ud800"], "metadata": {"id": "colab"}},
    ]
    assert read_notebook(json.dumps({"cells": cells}).encode()) == [
        SubmittedCell("raw", ""),
        SubmittedCell("code", ""),
        SubmittedCell("raw", "Title"),
        SubmittedCell("code", "a?", "colab"),
    ]


UNREADABLE = {
    "a PDF": b"%PDF-1.7\n\xe2\xe3",
    "an HTML page": b"\xef\xbb\xbf\n<!DOCTYPE html>\n<html>\nimport numpy",
    "a Python script": b'"""Made by Colab."""\nimport numpy as np\n',
    "a zip": zipped({"a": "b"}),
    "a picture": b"\x89PNG\r\n",
    "empty": b"\0\0\0\0\0\0\0\0",
    "cut short": notebook()[:-9],
    "merge conflict": b'{\n<<<<<<< HEAD\n "cells": []',
    "no cells": b"[1, 2]",
    "nbformat 3": b'{"worksheets": [], "nbformat": 3}',
    "nested more than": b"[" * 100_000,
    "200 levels": b'{"cells": [], "a": ' + b"[" * 200 + b"]" * 200 + b"}",
    "5,001 cells": json.dumps({"cells": [{}] * 5001}).encode(),
    "lists and objects": b"[" * (limits.JSON_BRACKETS + 1),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_the_cause_is_named(cause):
    with pytest.raises(Unreadable, match=cause):
        read_notebook(UNREADABLE[cause])


def test_a_notebook_past_the_size_limit(monkeypatch):
    monkeypatch.setattr(limits, "NOTEBOOK_BYTES", limits.MB)
    with pytest.raises(Unreadable, match="limit of 1 MB"):
        read_notebook(notebook("#" * limits.MB))


def test_outputs_are_text_and_pictures_and_never_html():
    svg = "<svg><script>alert(1)</script></svg>"
    saved = [
        {"output_type": "stream", "text": ["10%\r100%\n", "\x1b[31mred\x1b[0m\n"]},
        {"data": {"text/html": "<script>", "text/plain": "a table"}},
        {"data": {"application/javascript": "alert(1)"}},
        {"data": {"image/png": "AAAA\nBB==\n"}},
        {"data": {"image/png": '" onerror="alert(1)', "text/plain": "<Figure>"}},
        {"data": {"image/svg+xml": [svg]}},
        {"output_type": "error", "ename": "NameError", "evalue": "x"},
    ]
    svg_uri = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    assert read_outputs(notebook(outputs=saved))[0] == [
        Output("text", "100%\nred"),
        Output("text", "a table"),
        Output("image", data_uri="data:image/png;base64,AAAABB=="),
        Output("text", "<Figure>"),
        Output("image", data_uri=svg_uri),
        Output("error", "NameError: x"),
    ]


def test_floods_of_output_are_cut_and_say_so():
    (shown,) = read_outputs(notebook(outputs=[{"text": "x" * 20_000}] * 200))
    assert "10,000 characters left out" in shown[0].text
    assert shown[-1].text == "[150 more outputs.]"
    assert sum(len(one.text) for one in shown) < outputs.TEXT_PER_NOTEBOOK + 100


KEYS = "cell_type source id metadata outputs attachments data text image/png text/plain code"
WORDS = st.sampled_from(KEYS.split())
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | WORDS | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(JSON, max_size=4))
def test_any_list_of_cells_is_read_one_for_one(cells):
    content = json.dumps({"cells": cells}).encode()
    read = read_notebook(content)
    assert len(read) == len(read_outputs(content)) == len(cells)
    assert all(cell.source == cell.source.encode().decode() for cell in read)
