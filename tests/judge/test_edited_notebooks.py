import pytest

from autograder.course import handout
from autograder.judge.results import Job
from tests.judge.edits import FULL, cells, code, place, scores, with_stray, without, without_ids
from tests.sample import COURSE, WARM_UP, blank, solved

CHECKS = ("gini-check", "prices-check", "residuals-check")
SETUP = next(cell.id for cell in WARM_UP.cells if cell.role == "setup")
ANSWERS = [cell for cell in cells() if cell["id"] in {f"{id}-answer" for id in FULL}]
REUSE = code("gini = 0.5\nmean_price = top_price = 0\nresiduals = [1]\nsum = np = 3")


def moved(cell_id, to):
    notebook = cells()
    cell = notebook.pop(place(notebook, cell_id))
    notebook.insert(to, cell)
    return notebook


def changed(cell_id, **fields):
    return [cell | fields if cell["id"] == cell_id else cell for cell in cells()]


def merged(notebook):
    sources = [cell["source"] for cell in notebook if cell["cell_type"] == "code"]
    return [code("\n".join(sources))]


EDITS = {
    "checks deleted": without(cells(), *CHECKS),
    "checks deleted, names reused": [*without(cells(), *CHECKS), REUSE],
    "names reused": [*cells(gini="gini = lambda p: 1 - sum(x * x for x in p)"), REUSE],
    "pasted from a console, checks deleted, names reused": [
        *without(cells(gini=">>> def gini(p):\n...     return 1 - np.dot(p, p)"), *CHECKS),
        REUSE,
    ],
    "set-up deleted": without(cells(), SETUP, "otter-setup"),
    "set-up broken": changed(SETUP, source="import numpy as np)"),
    "set-up last": moved(SETUP, 99),
    "set-up as Markdown": changed(SETUP, cell_type="markdown"),
    "answer below its check": moved("gini-answer", 99),
    "answer above the set-up": moved("prices-answer", 0),
    "answer as Markdown": changed("gini-answer", cell_type="markdown"),
    "answer as raw": changed("prices-answer", cell_type="raw"),
    "check as Markdown": [*changed("gini-check", cell_type="markdown"), REUSE],
    "all duplicated": [cell for cell in cells() for _ in range(2)],
    "a blank copy left behind": with_stray("mean_price = ...\ntop_price = ...", "prices-check"),
    "all merged": merged([*cells(), REUSE]),
    "all reversed": cells()[::-1],
    "only the answers": ANSWERS,
    "helper defined later": [
        *cells(gini="gini = lambda p: 1 - squares(p)", prices="mean_price, top_price = both"),
        code("squares = lambda p: np.dot(p, p)\nboth = 140, 170"),
    ],
    "answered below the blank": with_stray(
        "def gini(p): return 1 - np.dot(p, p)", gini="def gini(proportions):\n    ..."
    ),
    "pasted with an indent": [
        code("    " + cell["source"].replace("\n", "\n    ")) for cell in ANSWERS
    ],
    "a printed check in mid-cell": with_stray(
        'print(grader.check("gini"))\ngini = 0.5', "gini-check"
    )[:6]
    + cells()[6:],
    "a None rebound later": [
        *cells(gini="axis = None\ngini = lambda p: 1 - np.square(p).sum(axis)"),
        code("axis = 1"),
    ],
    "a global changed in place later": [
        *cells(gini="power = [2]\ngini = lambda p: 1 - sum(x ** power[0] for x in p)"),
        code("power[0] = 3"),
    ],
}


@pytest.mark.parametrize("ids", [list, without_ids], ids=["with ids", "without ids"])
@pytest.mark.parametrize("notebook", EDITS.values(), ids=EDITS)
def test_editing_the_notebook_costs_nothing(grade, notebook, ids):
    assert scores(grade(ids(notebook))) == FULL


def test_an_error_in_a_merged_cell_costs_only_its_question(grade):
    assert scores(grade(merged(cells(gini="def gini(:")))) == FULL | {"gini": 0}


def test_there_is_one_verdict_and_it_is_at_the_last_check(grade):
    right, wrong = "mean_price, top_price = 140, 170", "mean_price = top_price = 1"
    late_fix = grade([*cells(prices=wrong), code(right)])
    assert scores(late_fix)["prices"] == 0
    assert "as it stood at its last check cell" in late_fix.questions[1].message
    recheck = code('grader.check("prices")')
    assert scores(grade([*cells(prices=wrong), code(right), recheck]))["prices"] == 2
    assert scores(grade([*cells(prices=right), code(wrong), recheck]))["prices"] == 0


@pytest.mark.parametrize("ids", [list, without_ids], ids=["with ids", "without ids"])
def test_a_written_answer_is_found_wherever_it_was_typed(grade, ids):
    def written(notebook):
        return grade(ids(notebook)).written["why_weight"]

    assert written(cells(why_weight="Tiny leaves.")) == "Tiny leaves."
    placeholder = next(cell.handout for cell in WARM_UP.cells if cell.id == "why_weight-answer")
    assert written(cells(why_weight=placeholder)) == ""
    assert written(with_stray("Below.", "handing-in", why_weight=placeholder)) == "Below."
    notebook = without(cells(), "why_weight-answer")
    notebook[place(notebook, "why_weight-prompt")]["source"] += "\n\nIn the prompt."
    assert written(notebook) == "In the prompt."
    notebook = cells(why_weight="Tiny leaves.")
    assert written(without(notebook, "why_weight-prompt")) == "Tiny leaves."
    prompt = notebook[place(notebook, "why_weight-prompt")]
    prompt["source"] = prompt["source"].replace("### ", "### DONE ")
    assert written(notebook).endswith("Tiny leaves.")


def judge_files(grade, **files):
    return grade.judge.judge(Job("key", "warm-up", tuple(files.items())))


def test_the_fullest_notebook_is_graded_never_the_best(grade):
    wrong = solved(gini="gini = lambda p: 7")
    verdict = judge_files(grade, a=solved(), b=wrong, b_old=solved(), c=blank(), d=b"%PDF-1.4")
    assert (verdict.file, scores(verdict)["gini"]) == ("b", 0)
    assert "most questions answered" in verdict.notes[0]
    assert "PDF" in verdict.notes[1]


def test_another_assignments_notebook_is_unreadable_not_zero(grade):
    verdict = judge_files(grade, work=handout.notebook_bytes(COURSE.assignment("other")))
    assert (verdict.status, verdict.questions) == ("unreadable", ())
    assert "for other, not for warm-up" in verdict.reason


def test_an_unrelated_notebook_is_unreadable_not_zero(grade):
    assert grade([code("print('hello')")]).status == "unreadable"
