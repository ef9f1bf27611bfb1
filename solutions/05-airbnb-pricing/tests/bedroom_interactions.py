import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.probes import inspect
from treecheck.solution import reference

OK_FORMAT = False
name = "bedroom_interactions"
points = 2
all_or_nothing = True


def changes_its_argument(function, X):
    passed = X.copy()
    function(passed)
    return not passed.equals(X)


def widened(add_interactions, X):
    got = call(add_interactions, X)
    assert isinstance(got, pd.DataFrame), "`add_interactions` should return a DataFrame."
    assert not inspect(add_interactions, changes_its_argument, X), (
        "`add_interactions` changed the table that it was given. Start from `X.copy()`."
    )
    assert set(X.columns) <= set(got.columns), "Keep the old columns beside the new ones."
    return got


@test_case(name="the worked example", points=0)
def test_example(add_interactions):
    X = pd.DataFrame({"bedrooms": [3], "borough_Brooklyn": [0.0], "borough_Queens": [1.0]})
    got = widened(add_interactions, X)
    for column, want in {"bedrooms_x_borough_Brooklyn": 0, "bedrooms_x_borough_Queens": 3}.items():
        assert column in got, f"There is no column `{column}` among {list(got.columns)}."
        expect(got[column], [want], f"`{column}` is {got[column].tolist()}; expected [{want}].")


@test_case(name="other boroughs, beside other indicators", hidden=True)
def test_unseen(add_interactions):
    rng = np.random.default_rng(5)
    borough = np.arange(12) % 4
    X = pd.DataFrame(
        {
            "bathrooms": rng.integers(2, 6, 12) / 2,
            "borough_Staten Island": 1.0 * (borough == 1),
            "bedrooms": rng.integers(0, 6, 12),
            "borough_Bronx": 1.0 * (borough == 2),
            "room_type_Private room": 1.0 * rng.integers(0, 2, 12),
            "borough_Manhattan": 1.0 * (borough == 3),
        },
        index=rng.permutation(40)[:12],
    )
    got, want = widened(add_interactions, X), reference.add_interactions(X)
    assert set(want.columns) <= set(got.columns), (
        "An interaction is missing for a table with other boroughs. Find the `borough_` columns "
        "in `X` itself, and keep their names as they are."
    )
    assert len(got.columns) == len(want.columns), (
        "There are too many columns. Only those that start with `borough_` get an interaction."
    )
    expect(
        got[want.columns].to_numpy(dtype=float),
        want.to_numpy(dtype=float),
        "Some values are wrong on a table whose rows are not numbered 0, 1, 2. Each new column is "
        "`bedrooms` times the indicator, row by row, and the old ones stay as they were.",
    )
