"""Edit a right `warm-up` notebook as a student might."""

import json

from tests.sample import solved

FULL = {"gini": 2, "prices": 2, "residuals": 2}


def cells(**answers):
    found = json.loads(solved(**answers))["cells"]
    return [cell | {"source": "".join(cell["source"])} for cell in found]


def code(source):
    return {"cell_type": "code", "source": source, "metadata": {}, "outputs": []}


def place(notebook, cell_id):
    return next(index for index, cell in enumerate(notebook) if cell.get("id") == cell_id)


def with_stray(source, before="prices-prompt", **answers):
    notebook = cells(**answers)
    notebook.insert(place(notebook, before), code(source))
    return notebook


def without(notebook, *cell_ids):
    return [cell for cell in notebook if cell.get("id") not in cell_ids]


def without_ids(notebook):
    return [{"cell_type": cell["cell_type"], "source": cell["source"]} for cell in notebook]


def scores(verdict):
    assert verdict.status == "graded", verdict.reason
    return {result.question: result.score for result in verdict.questions}


def everything_shown(verdict):
    return repr((verdict.questions, verdict.problems, verdict.notes, verdict.reason))
