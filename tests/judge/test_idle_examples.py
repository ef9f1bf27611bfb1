from dataclasses import replace

import pytest

from autograder.course.model import Cell
from autograder.judge.idle_examples import without_idle_examples
from autograder.judge.plan import Run
from tests.sample import WARM_UP

EXAMPLES = {
    "makes": "tree = Tree()",
    "fits": "tree.fit(flats)",
    "plots": "fig, ax = plt.subplots()\nfor row in flats:\n    ax.plot(row)",
    "adds": "flats['cheap'] = True",
    "uses": "print(gini([1]))",
}
CELLS = tuple(Cell(name, "code", "example", text, text) for name, text in EXAMPLES.items())


@pytest.mark.parametrize(
    ("own", "kept"),
    [
        ("x = 1", set()),
        ("def gini(tree, ax): return [row for row in tree]", {"uses"}),
        ("fig, ax = plt.subplots()\nax.plot([1])", set()),
        ("depth = tree.get_depth()", {"makes", "fits"}),
        ("def f(): return tree", {"makes", "fits"}),
        ("tree = tree.prune()", {"makes", "fits"}),
        ("x = [tree for tree in tree]", {"makes", "fits"}),
        ("if x:\n    tree = 1\nprint(tree)", {"makes", "fits"}),
        ("%time tree", {"makes", "fits"}),
        ("x = flats.cheap", {"adds"}),
        ("x = row", {"plots"}),
        ("x = globals()['tree']", set(EXAMPLES)),
    ],
)
def test_an_example_runs_whenever_an_answer_could_depend_on_it(own, kept):
    steps = [Run(1, text) for text in [*EXAMPLES.values(), own]]
    left = without_idle_examples(replace(WARM_UP, cells=CELLS), steps)
    assert {name for name, text in EXAMPLES.items() if Run(1, text) in left} == kept
    assert left[-1].source == own


def test_an_example_runs_if_it_reaches_an_answer_through_the_handouts_functions():
    texts = [
        "def outer(): inner()",
        "inner = lambda: log(1)",
        "outer()",
        "def other(): 1",
        "other()",
    ]
    cells = tuple(Cell(text, "code", "example", text, text) for text in texts)
    steps = [Run(1, text) for text in ["def log(x): seen.append(x)", *texts]]
    assert without_idle_examples(replace(WARM_UP, cells=cells), steps) == steps[:4]
