import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "lasso_selection"
points = 2
all_or_nothing = True


@test_case(name="a feature that matters in one sample of two", points=0)
def test_example(selection_share):
    X = pd.DataFrame({"a": [-1.0, 1, -1, 1], "b": [-1.0, -1, 1, 1]})
    samples = [np.array([0, 1, 2, 3]), np.array([0, 1, 1, 0])]
    got = call(selection_share, X, 5 * X["a"] + 3 * X["b"], 1.0, samples)
    assert isinstance(got, pd.Series | dict) and set(got.keys()) == {"a", "b"}, (
        "Return a Series whose index is the column names of `X`."
    )
    expect(
        got,
        {"a": 1, "b": 0.5},
        f"The lasso keeps `a` in both samples and `b` in one, but you returned {dict(got)}.",
        mistakes={
            "These are counts. Divide by the number of samples.": {"a": 2, "b": 1},
            "These are the shares of fits that drop each feature.": {"a": 0, "b": 0.5},
            "Every fit kept the same features. Fit to the rows of each sample, not to all of "
            "`X`.": {"a": 1, "b": 1},
        },
    )


@test_case(name="other readings, samples and penalties", hidden=True)
def test_unseen(selection_share):
    rng = np.random.default_rng(707)
    X = pd.DataFrame(rng.normal(size=(30, 5)), columns=list("vwxzu"), index=rng.permutation(30))
    X["w"] += X["v"]
    X = (X - X.mean()) / X.std(ddof=0)
    y = 2 * X["v"] - 3 * X["x"] + rng.normal(0, 3, 30)
    samples = list(rng.integers(0, 30, (8, 30)))
    for alpha in (0.35, 1.3):
        got = call(selection_share, X, y, alpha, samples)
        assert got["x"] != 0, (
            "A feature with a strong negative effect was never counted. A negative coefficient is "
            "not zero, so it counts as kept."
        )
        distinct = [np.unique(rows) for rows in samples]
        expect(
            got,
            reference.selection_share(X, y, alpha, samples).to_dict(),
            "`selection_share` went wrong on a table whose index is shuffled. Does it pass `alpha` "
            "to `Lasso`, and select each sample from both `X` and `y` with `.iloc`?",
            mistakes={
                "A row that a sample repeats must be in the fit as often as it is repeated.": (
                    reference.selection_share(X, y, alpha, distinct).to_dict()
                )
            },
        )
