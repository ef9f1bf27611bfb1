from collections.abc import Mapping
from numbers import Real

import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "oob_curve"
points = 3
all_or_nothing = True

# Forgives rounding to three decimals. Another seed moves these scores far more.
ROUNDING = 5.1e-4


def made_up(rows, features, seed):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.uniform(0, 10, (rows, features)), rng.permutation(rows)).add_prefix("x")
    return X, 3 * X["x0"] + 20 * (X["x1"] > 5) + rng.normal(0, 8, rows)


def scores(oob_curve, X, y, sizes):
    """One score per size, from a sequence or from anything that pairs sizes with scores."""
    got = call(oob_curve, X, y, sizes)
    if isinstance(got, Mapping) and set(got) == set(sizes):
        got = [got[size] for size in sizes]
    if isinstance(got, pd.DataFrame):
        got = got.to_numpy()
    assert isinstance(got, list | tuple | np.ndarray | pd.Series) or hasattr(got, "mapping"), (
        "Return the scores, as a list or an array with one for each size."
    )
    table = np.array(list(got), dtype=object)
    if table.shape == (len(sizes), 2) and close(list(table[:, 0]), sizes):
        table = table[:, 1]
    assert table.size == len(sizes) and all(isinstance(score, Real) for score in table.flat), (
        "Return exactly one number for each entry of `sizes`, and nothing else."
    )
    return table.astype(float).ravel()


@test_case(name="one R² per size", points=0)
def test_form(oob_curve):
    got = scores(oob_curve, *made_up(30, 2, 0), [20, 22])
    assert all(got <= 1), f"An R² is a number no higher than 1, but `oob_curve` returned {got}."


@once
def expected(rows, features, sizes):
    from sklearn.ensemble import RandomForestRegressor

    X, y = made_up(rows, features, rows)

    def forests(**settings):
        return [RandomForestRegressor(n, random_state=42, **settings).fit(X, y) for n in sizes]

    def with_features(share):
        return [forest.oob_score_ for forest in forests(oob_score=True, max_features=share)]

    want = reference.oob_curve(X, y, sizes)
    return want, {
        "That is the R² on the rows that the trees were fitted to. Read `oob_score_`.": (
            [forest.score(X, y) for forest in forests()]
        ),
        "Each size is the total number of trees. Set `n_estimators` to it; do not add it on.": (
            reference.oob_curve(X, y, np.cumsum(sizes).tolist())
        ),
        "Leave `max_features` at its default here.": with_features("sqrt"),
        "That is 1 − R². Return the score itself.": 1 - np.array(want),
    }


@test_case(name="the out-of-bag R² on new data", hidden=True)
def test_unseen(oob_curve):
    for rows, features, sizes in [(70, 6, [20, 23, 31, 45]), (40, 3, [26])]:
        got = scores(oob_curve, *made_up(rows, features, rows), sizes)
        want, mistakes = expected(rows, features, sizes)
        assert len(got) == 1 or len(set(got)) > 1, (
            "Every size got the same score. Raise `n_estimators` and call `fit` again each time."
        )
        expect(
            got,
            want,
            "`oob_curve` gave other scores on new data. Use the `X`, `y` and `sizes` that it is "
            "given, with `random_state=42` and the trees' default settings.",
            mistakes=mistakes,
            tol=ROUNDING,
        )
