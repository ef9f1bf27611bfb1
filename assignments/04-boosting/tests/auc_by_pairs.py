import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import library_calls
OK_FORMAT = False
name = 'auc_by_pairs'
points = 2
all_or_nothing = True
REPLACED = {'roc_auc_score', 'roc_curve', 'auc'}

def refuse_the_library(auc_by_pairs, labels, scores):
    assert not REPLACED & library_calls(auc_by_pairs, labels, scores), "Count the pairs yourself, without scikit-learn's ROC and AUC functions."

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(auc_by_pairs):
    labels, scores = (np.array([1, 0, 1, 0]), np.array([0.9, 0.4, 0.4, 0.1]))
    got = call(auc_by_pairs, labels, scores)
    expect(got, 0.875, f'`auc_by_pairs` returned {got!r} on the example; expected 0.875.', mistakes={'That counts the pairs in which the ordinary incident scores higher.': 0.125, 'A tie counts as half a pair, not as nothing.': 0.75, 'A tie counts as half a pair, not as a whole one.': 1})
    refuse_the_library(auc_by_pairs, labels, scores)
