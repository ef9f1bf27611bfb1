import pandas as pd
from otter.test_files import test_case
from treecheck.compare import expect
from treecheck.probes import call_with_standins
OK_FORMAT = False
name = 'critical_auc'
points = 2
all_or_nothing = True
HARD = 'That scores the 0-or-1 predictions. Use `predict_proba`, which keeps the order.'
OTHER_COLUMN = 'That ranks by the probability of an ordinary incident. Take the other column.'

def score(critical_auc, *args):
    """Ask `critical_auc`, lending it the library's AUC in case it calls `auc_by_pairs`."""

    def library_auc(labels, scores):
        from sklearn.metrics import roc_auc_score
        return roc_auc_score(labels, scores)
    return call_with_standins(critical_auc, {'auc_by_pairs': library_auc}, *args)

def classifiers():
    from sklearn.linear_model import LogisticRegression
    from sklearn.tree import DecisionTreeClassifier
    return (LogisticRegression(), DecisionTreeClassifier(max_depth=3, random_state=42))

@test_case(name='four incidents', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(critical_auc):
    X = pd.DataFrame({'services': [1.0, 2.0, 3.0, 4.0]})
    train, test = (pd.Series([20.0, 40.0, 60.0, 80.0]), pd.Series([30.0, 70.0, 50.0, 90.0]))
    got = score(critical_auc, classifiers()[0], X, train, X, test, 55)
    expect(got, 0.75, f'With 1 to 4 services, training times of 20, 40, 60, 80 and test times of 30, 70, 50, 90, logistic regression gets 3 of the 4 pairs right. Expected 0.75, but got {got!r}.', mistakes={HARD: 0.5, OTHER_COLUMN: 0.25})
