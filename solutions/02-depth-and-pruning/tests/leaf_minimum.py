import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "leaf_minimum"
points = 2
all_or_nothing = True


def sizes(leaf_sizes, X, y, minimum):
    got = call(leaf_sizes, X, y, minimum)
    assert hasattr(got, "__len__"), "`leaf_sizes` should return a list with one count per leaf."
    return sorted(got.values() if isinstance(got, dict) else got)


@test_case(name="the worked example", points=0)
def test_example(leaf_sizes):
    got = sizes(leaf_sizes, pd.DataFrame({"x": [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24]), 2)
    tried = f"`leaf_sizes(toy_X, toy_y, 2)` returned {[float(n) for n in got]}; expected [2, 2]."
    expect(
        got,
        [2, 2],
        tried,
        mistakes={
            f"{tried} Set `min_samples_leaf`; `min_samples_split` limits only the parent.": [1] * 4,
            f"{tried} That includes the root. Count leaves only.": [2, 2, 4],
            f"{tried} The 0 belongs to an internal node. Count leaves only.": [0, 2, 2],
        },
    )


@once
def unseen(minimum):
    """One feature, so that the seed plays no part, and whole targets, so that leaf means recur."""
    rng = np.random.default_rng(4)
    X = pd.DataFrame({"load": rng.uniform(0, 9, 90)}, rng.permutation(200)[:90])
    y = (8 * np.sin(2 * X["load"]) + rng.normal(0, 2, 90)).round()
    return X, y, sorted(reference.leaf_sizes(X, y, minimum))


@test_case(name="unseen data", hidden=True)
def test_unseen(leaf_sizes):
    for minimum in (3, 11, 60):
        X, y, want = unseen(minimum)
        expect(
            sizes(leaf_sizes, X, y, minimum),
            want,
            "`leaf_sizes` went wrong on other data. Set no limit but `min_samples_leaf`, and count "
            "the rows by leaf: two different leaves can make the same prediction.",
        )
