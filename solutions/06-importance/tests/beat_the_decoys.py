import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "beat_the_decoys"
points = 1
all_or_nothing = True


@test_case(name="the worked example", points=0)
def test_example(above_decoys):
    importances = pd.Series({"a": 0.2, "b": 0.5, "c": 0.05, "coin": 0.01, "ticket": 0.1})
    got = call(above_decoys, importances, ["coin", "ticket"])
    expect(
        got,
        ["b", "a"],
        f"The worked example returned {got!r}; expected the names ['b', 'a'].",
        mistakes={
            "The features are right. Put the most important first.": ["a", "b"],
            "A decoy is in your list. A feature must score strictly higher.": ["b", "a", "ticket"],
            "`c` beats only one of the decoys. It must beat them all.": ["b", "a", "c"],
        },
    )


@test_case(name="ties, negative values and other decoys", hidden=True)
def test_unseen(above_decoys):
    values = [0.07, -0.01, 0.3, 0.07, -0.2, 0.11, 0.0, -0.04, 0.09]
    importances = pd.Series(values, index=list("pqrstuvwx"))
    for decoys in (["t", "s", "v"], ["w", "t"], ["r"], ["x", "q"]):
        # Only the tie with a decoy is of interest: between kept features either order is right.
        scores = importances if "s" in decoys else importances.drop("s")
        expect(
            call(above_decoys, scores, decoys),
            reference.above_decoys(scores, decoys),
            "`above_decoys` went wrong on other importances. The bar is the highest decoy, even "
            "if that is negative, and a feature that only ties with it is out.",
        )
