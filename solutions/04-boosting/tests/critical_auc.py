import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import expect
from treecheck.probes import call_with_standins
from treecheck.solution import once, reference

OK_FORMAT = False
name = "critical_auc"
points = 2
all_or_nothing = True

HARD = "That scores the 0-or-1 predictions. Use `predict_proba`, which keeps the order."
OTHER_COLUMN = "That ranks by the probability of an ordinary incident. Take the other column."


def score(critical_auc, *args):
    """Ask `critical_auc`, lending it the library's AUC in case it calls `auc_by_pairs`."""

    def library_auc(labels, scores):
        from sklearn.metrics import roc_auc_score

        return roc_auc_score(labels, scores)

    return call_with_standins(critical_auc, {"auc_by_pairs": library_auc}, *args)


def classifiers():
    from sklearn.linear_model import LogisticRegression
    from sklearn.tree import DecisionTreeClassifier

    return LogisticRegression(), DecisionTreeClassifier(max_depth=3, random_state=42)


@test_case(name="four incidents", points=0)
def test_example(critical_auc):
    X = pd.DataFrame({"services": [1.0, 2.0, 3.0, 4.0]})
    train, test = pd.Series([20.0, 40.0, 60.0, 80.0]), pd.Series([30.0, 70.0, 50.0, 90.0])
    got = score(critical_auc, classifiers()[0], X, train, X, test, 55)
    expect(
        got,
        0.75,
        "With 1 to 4 services, training times of 20, 40, 60, 80 and test times of 30, 70, 50, 90, "
        f"logistic regression gets 3 of the 4 pairs right. Expected 0.75, but got {got!r}.",
        mistakes={HARD: 0.5, OTHER_COLUMN: 0.25},
    )


@once
def unseen(which, limit):
    from sklearn.metrics import roc_auc_score

    rng = np.random.default_rng(limit)
    X = pd.DataFrame(rng.normal(0, 1, (150, 3)), rng.permutation(150), ["a", "b", "c"])
    # In steps of five minutes, so that some incidents take exactly the limit.
    y = 5 * ((limit + 9 * X["a"] - 6 * X["b"] + rng.normal(0, 10, 150)) / 5).round()
    train, test = (X.iloc[:90], y.iloc[:90]), (X.iloc[90:], y.iloc[90:])
    model = classifiers()[which]
    want = reference.critical_auc(model, *train, *test, limit)
    guesses = classifiers()[which].fit(train[0], train[1] > limit).predict(test[0])
    mistakes = {
        HARD: roc_auc_score(test[1] > limit, guesses),
        OTHER_COLUMN: 1 - want,
        "An incident of exactly `limit` minutes is not critical.": (
            reference.critical_auc(model, *train, *test, limit - 1)
        ),
        "That is the AUC on the training rows. Score the test rows.": (
            reference.critical_auc(model, *train, *train, limit)
        ),
        "The model was fitted on the test rows. Fit it on the training rows.": (
            reference.critical_auc(model, *test, *test, limit)
        ),
        "Use the `limit` that is passed in, which is not always 55.": (
            reference.critical_auc(model, *train, *test, 55)
        ),
    }
    return (model, *train, *test, limit), want, mistakes


@test_case(name="other models, data and limits", hidden=True)
def test_unseen(critical_auc):
    for which, limit in [(0, 45), (1, 65)]:
        args, want, mistakes = unseen(which, limit)
        expect(
            score(critical_auc, *args),
            want,
            "`critical_auc` went wrong on new data. Turn both sets of minutes into labels, and fit "
            "the `model` that is passed in.",
            mistakes=mistakes,
        )
