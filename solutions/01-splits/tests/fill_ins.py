import re

from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import mentions, words

OK_FORMAT = False
name = "fill_ins"
points = 2


# Every term that the marking knows, right or wrong, for either blank.
VOCABULARY = """
    absolute_error accuracy argmax auc average avg biggest classification_error classprobabilities
    classproportions commonest crossentropy deviance distribution dominant entropy error_rate
    extreme f1 fewest fraction frequencies frequency gain gini giniimpurity giniindex ginni
    greatest_count heterogeneity highest_count homogeneity homogeneous impure impurities impurity
    info_gain infogain information_gain informationgain largest least least_squares less likeliest
    log_loss logloss lowest mae majority majorityclass max_count maximum_count mean median minority
    misclassification mixed mixedness modal mode more_common more_frequent more_likely more_numerous
    more_often more_popular more_rows more_than more_times most mostcommon mostfrequent mse
    mutual_information outnumbers percent percentage plurality predominant prevailing prevalent prob
    proba probabilities probability proportion pure purer purity r2 random rare rarest ratio recent
    rmse rss share smallest square_error squared_error squared_residual sse ssr sum_of_squares
    top_class variance vote voting win winner winning
"""


@test_case(name="both are words that the check knows", points=0)
def test_form(criterion, leaf_prediction):
    answered(criterion=criterion, leaf_prediction=leaf_prediction)
    for label, answer in (("criterion", criterion), ("leaf_prediction", leaf_prediction)):
        assert words(answer), f"`{label}` should be a few words in quotes, but is {answer!r}."
        assert mentions(answer, *VOCABULARY.split()), (
            f"`{label}` is not recognised, as right or as wrong. Try the usual name for your idea."
        )


# Students see VOCABULARY but not these groups. Add a new term to both.
IMPURITIES = (
    *("gini", "ginni", "giniimpurity", "giniindex", "entropy", "crossentropy", "deviance"),
    *("information gain", "informationgain", "info gain", "infogain", "log loss", "logloss"),
    "mutual information",
)
MIXEDNESS = (
    *("impurity", "impurities", "impure", "purity", "pure", "purer", "gain"),
    *("mixed", "mixedness", "homogeneity", "homogeneous", "heterogeneity"),
)
REGRESSION_LOSSES = (
    *("sse", "mse", "rmse", "mae", "rss", "ssr", "r2", "variance", "least squares"),
    "sum of squares",
    *("squared error", "square error", "squared residual", "absolute error"),
)
SCORES = ("accuracy", "misclassification", "classification error", "error rate", "auc", "f1")
WINNERS = (
    *("majority", "majorityclass", "plurality", "mode", "modal", "commonest", "vote", "voting"),
    *("most", "mostcommon", "mostfrequent", "dominant", "predominant", "argmax", "top class"),
    *("largest", "biggest", "highest count", "max count", "maximum count", "greatest count"),
    *("more often", "more frequent", "more common", "more numerous", "more popular", "more likely"),
    *("more rows", "more times", "more than", "outnumbers", "prevalent", "prevailing", "likeliest"),
    *("win", "winner", "winning"),
)
SHARES = (
    *("proportion", "probability", "probabilities", "prob", "proba", "share", "fraction"),
    *("frequency", "frequencies", "distribution", "percent", "percentage", "ratio"),
    *("classprobabilities", "classproportions"),
)
AVERAGES = ("mean", "average", "avg", "median")
WRONG_RULES = (
    *("minority", "least", "less", "rare", "rarest", "lowest", "smallest", "fewest"),
    *("random", "recent", "extreme"),
)

# "Gini instead of SSE" and "SSE -> Gini" name SSE only to set it aside; "not Gini" does the same.
TERM = "|".join(
    sorted(
        IMPURITIES + MIXEDNESS + REGRESSION_LOSSES + SCORES + WINNERS + SHARES + AVERAGES, key=len
    )[::-1]
)
OLD = "|".join(REGRESSION_LOSSES + AVERAGES)
FILLER = r"(?:(?:the|a|its|their|leaf|leaf s|class|sum of|mean|using|taking|predicting) )*"
SET_ASIDE = re.compile(
    rf"\b(?:not|non?|never|instead of|rather than|in place of|as opposed to) {FILLER}(?:{TERM})s?\b"
    rf"|\b(?:replaces?|replacing|unlike|(?:analogue?|version|equivalent) of) {FILLER}(?:{OLD})s?\b"
    rf"|\b(?:{OLD})s? (?:of \w+ )?(?:becomes|(?:is |gets )?replaced)\b"
    r"|\b(?:which|that|this|it) means\b|\bat least\b"
    # The formula for Gini is not a regression loss.
    r"|\b(?:1|minus) (?:the )?sum of square[sd]\b(?! error)"
    r"|\bsum of square[sd] (?:of |the |class )*(?=proportion|probabilit|share)"
)


def claimed(answer):
    """What the answer puts forward, without what it names only to set aside."""
    if not words(answer):
        return ""
    return SET_ASIDE.sub(" ", " ".join(words(re.sub(r"[-=]+>|→", " becomes ", answer))))


@test_case(name="the splitting criterion", hidden=True)
def test_criterion(criterion):
    answer = claimed(criterion)
    assert not mentions(answer, *REGRESSION_LOSSES), (
        "`criterion` names a measure for numeric targets. Class labels have no mean to measure "
        "errors from: name only what takes its place."
    )
    assert not mentions(answer, *SCORES), (
        "`criterion` names a score for judging a finished classifier. Splits are chosen by a "
        "measure of how mixed each child is: name only that."
    )
    is_for_leaves = mentions(answer, "majority", "mode", "median", "most common")
    assert not is_for_leaves and words(answer)[-1:] != ["mean"], (
        "`criterion` names something that a leaf predicts. It should name only how a split is "
        "scored."
    )
    assert mentions(answer, *IMPURITIES, *MIXEDNESS), (
        "`criterion` does not name a measure of how mixed a group's classes are. Give the name of "
        "the one that this assignment uses."
    )


@test_case(name="the leaf's prediction", hidden=True)
def test_leaf(leaf_prediction):
    answer = claimed(leaf_prediction)
    assert not mentions(answer, *AVERAGES), (
        "`leaf_prediction` keeps an average, but labels such as cat and dog cannot be averaged. "
        "Name only what takes its place."
    )
    assert not mentions(answer, *IMPURITIES, *REGRESSION_LOSSES), (
        "`leaf_prediction` names a way to score splits. It should name only what a leaf tells "
        "you about a new row."
    )
    assert mentions(answer, *WINNERS, *SHARES) and not mentions(answer, *WRONG_RULES), (
        "`leaf_prediction` does not say how a leaf gets its answer from its training rows. If it "
        "holds seven cats and three dogs, what should it predict, and by what rule?"
    )
