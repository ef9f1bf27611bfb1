"""Stop nbgrader from scoring a notebook against a key that is not its own.

This file is copied into the nbgrader course, where Treegrade is not installed.
"""

from pathlib import Path
from typing import Any

from nbgrader.preprocessors import NbGraderPreprocessor


class RefuseOtherNotebooks(NbGraderPreprocessor):
    """Runs before nbgrader writes this course's prompts over the student's."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        path = Path(__file__).with_name(resources["nbgrader"]["assignment"]) / "mark"
        if path.is_file():  # or else the assignment is the instructor's own
            if not any("nbgrader" in cell.metadata for cell in nb.cells):
                raise ValueError("Not graded: the notebook did not start from nbgrader's release.")
            mark = path.read_text(encoding="utf-8")
            if not any(mark in cell.source for cell in nb.cells):
                raise ValueError(f"Not graded: this course has the key to {mark} alone.")
        return nb, resources
