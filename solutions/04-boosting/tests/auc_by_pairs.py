import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import library_calls
from treecheck.solution import reference

OK_FORMAT = False
name = "auc_by_pairs"
points = 2
all_or_nothing = True

REPLACED = {"roc_auc_score", "roc_curve", "auc"}


def refuse_the_library(auc_by_pairs, labels, scores):
    assert not REPLACED & library_calls(auc_by_pairs, labels, scores), (
        "Count the pairs yourself, without scikit-learn's ROC and AUC functions."
    )


@test_case(name="the worked example", points=0)
def test_example(auc_by_pairs):
    labels, scores = np.array([1, 0, 1, 0]), np.array([0.9, 0.4, 0.4, 0.1])
    got = call(auc_by_pairs, labels, scores)
    expect(
        got,
        0.875,
        f"`auc_by_pairs` returned {got!r} on the example; expected 0.875.",
        mistakes={
            "That counts the pairs in which the ordinary incident scores higher.": 0.125,
            "A tie counts as half a pair, not as nothing.": 0.75,
            "A tie counts as half a pair, not as a whole one.": 1,
        },
    )
    refuse_the_library(auc_by_pairs, labels, scores)


@test_case(name="other queues, with ties and without", hidden=True)
def test_unseen(auc_by_pairs):
    for rows, lead, decimals in [(40, 1, 0), (23, -0.7, 6)]:
        rng = np.random.default_rng(rows)
        labels = (rng.permutation(rows) < rows // 3).astype(int)
        scores = (rng.normal(0, 1, rows) + lead * labels).round(decimals)
        want = reference.auc_by_pairs(labels, scores)

        expect(
            call(auc_by_pairs, labels, scores),
            want,
            "`auc_by_pairs` went wrong on another queue. Try unequal classes: every critical "
            "incident is paired with every ordinary one.",
            mistakes={
                "An AUC can be below 0.5, when the scores run the wrong way. Do not flip it.": 1
                - want
            },
        )
        refuse_the_library(auc_by_pairs, labels, scores)
