from collections.abc import Mapping

import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "max_features_sweep"
points = 2
all_or_nothing = True

# Forgives rounding to three decimals. Another setting moves these scores far more.
ROUNDING = 5.1e-4


def made_up(rows, features):
    rng = np.random.default_rng(rows)
    X = pd.DataFrame(rng.uniform(0, 10, (rows, features)), rng.permutation(rows)).add_prefix("x")
    return X, X["x0"] * X["x1"] + rng.normal(0, 8, rows)


def sweep(feature_sweep, X, y, counts, n_trees):
    got = call(feature_sweep, X, y, counts, n_trees)
    got = got.to_dict() if isinstance(got, pd.Series) else got
    assert isinstance(got, Mapping) and set(got) == set(counts), (
        "Return a dictionary whose keys are the numbers in `counts`."
    )
    return [got[count] for count in counts]


@test_case(name="one R² per count", points=0)
def test_form(feature_sweep):
    got = sweep(feature_sweep, *made_up(30, 3), [1, 3], 20)
    assert all(isinstance(score, float) and score <= 1 for score in got), (
        f"Each value should be an R², a number no higher than 1, but they are {got!r}."
    )


@once
def expected(counts, n_trees):
    from sklearn.ensemble import RandomForestRegressor

    X, y = made_up(60, 6)

    def scores(counts, n_trees):
        found = reference.feature_sweep(X, y, counts, n_trees)
        return [found[count] for count in counts]

    forest = RandomForestRegressor(n_trees, random_state=42)
    return scores(counts, n_trees), {
        "That is the R² on the rows that the trees were fitted to. Read `oob_score_`.": (
            [forest.set_params(max_features=count).fit(X, y).score(X, y) for count in counts]
        ),
        "Those forests have the default 100 trees. Pass `n_trees` on.": scores(counts, 100),
    }


@test_case(name="the out-of-bag R² on new data", hidden=True)
def test_unseen(feature_sweep):
    got = sweep(feature_sweep, *made_up(60, 6), [4, 1, 2], 24)
    want, mistakes = expected([4, 1, 2], 24)
    assert len(set(got)) > 1, (
        "Every count got the same score. Pass it as `max_features`, and grow new trees each time: "
        "`warm_start` would keep the old ones."
    )
    expect(
        got,
        want,
        "`feature_sweep` gave other scores on new data. Use the arguments that it is given, with "
        "`random_state=42` and each count as a whole number.",
        mistakes=mistakes,
        tol=ROUNDING,
    )
