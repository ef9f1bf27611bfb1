"""Write the notebook, data and tests that a student gets."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from autograder.course.model import Assignment, Cell
from autograder.course.otter_tests import public_source

KIT = Path(__file__).resolve().parents[1] / "treecheck"
KIT_IMPORT = re.compile(r"^from (?:treecheck\.|treecheck import |\. import |\.)(\w+)", re.MULTILINE)

Files = dict[str, bytes]


def notebook(assignment: Assignment, answers: Mapping[str, str] | None = None) -> dict[str, Any]:
    """The handout as nbformat 4.5, with `answers` (by question id) typed into its answer cells."""
    return {
        "cells": [_cell(cell, answers or {}) for cell in assignment.cells],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
            # An Otter bundle of a quiz refuses a notebook whose name has another form.
            "otter": {"assignment_name": f"{assignment.name} {assignment.form}".strip()},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def notebook_bytes(assignment: Assignment, answers: Mapping[str, str] | None = None) -> bytes:
    return (json.dumps(notebook(assignment, answers), indent=1, ensure_ascii=False) + "\n").encode()


def model_answers(assignment: Assignment) -> dict[str, str]:
    return {cell.question: cell.solution for cell in assignment.cells if cell.role == "answer"}


def handout_files(assignment: Assignment, solution: bool = False) -> Files:
    tests = {question.id: public_source(question.tests) for question in assignment.autograded}
    answers = model_answers(assignment) if solution else {}
    return {
        f"{assignment.name}.ipynb": notebook_bytes(assignment, answers),
        **data_files(assignment),
        **test_files(tests),
    }


def data_files(assignment: Assignment) -> Files:
    return {f"data/{path.name}": path.read_bytes() for path in assignment.data}


def test_files(sources: Mapping[str, str]) -> Files:
    """Test files by question id, with those modules of `treecheck` that they import."""
    files = {f"tests/{question}.py": source.encode() for question, source in sources.items()}
    wanted = ["__init__", *KIT_IMPORT.findall("\n".join(sources.values()))]
    for module in wanted:
        if (name := f"treecheck/{module}.py") not in files:
            files[name] = (KIT / f"{module}.py").read_bytes()
            wanted += KIT_IMPORT.findall(files[name].decode())
    return files


def write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def code_cell(cell_id: str, source: str) -> dict[str, Any]:
    return _cell(Cell(cell_id, "code", "example", source, source), {})


def _cell(cell: Cell, answers: Mapping[str, str]) -> dict[str, Any]:
    source = answers.get(cell.question, cell.handout) if cell.role == "answer" else cell.handout
    metadata: dict[str, Any] = {}
    if cell.role in ("prompt", "check", "otter"):
        metadata = {"deletable": False, "editable": False}
    elif cell.role == "answer":
        metadata = {"deletable": False, "tags": ["otter_answer_cell"]}
    outputs: dict[str, Any] = {"execution_count": None, "outputs": []}
    return {
        "cell_type": cell.kind,
        "id": cell.id,
        "metadata": metadata,
        "source": source.splitlines(keepends=True),
        **(outputs if cell.kind == "code" else {}),
    }
