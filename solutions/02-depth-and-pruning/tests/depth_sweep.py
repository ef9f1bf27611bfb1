import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "depth_sweep"
points = 3
all_or_nothing = True

COLUMNS = ["train_rmse", "test_rmse"]


def errors(depth_sweep, split, depths):
    """The two columns in the order of `depths`, whatever else the table holds."""
    table = call(depth_sweep, *split, depths)
    assert isinstance(table, pd.DataFrame), "`depth_sweep` should return a DataFrame."
    assert all(column in table for column in COLUMNS), (
        "The table should have columns named `train_rmse` and `test_rmse`."
    )
    assert len(table) == len(depths) and set(table.index) == set(depths), (
        "The table should be indexed by depth, with one row for each of `depths`. Pass "
        "`index=depths`, or use `set_index`."
    )
    return table.loc[list(depths), COLUMNS].to_numpy(dtype=float)


@test_case(name="the worked example", points=0)
def test_example(depth_sweep):
    train = pd.DataFrame({"x": [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24])
    test = pd.DataFrame({"x": [1, 9]}), pd.Series([5, 19])
    got, want = errors(depth_sweep, train + test, [1, 2]), np.array([[2, 3], [0, 5]])
    expect(
        got,
        want,
        f"On the toy table the rows came out as {got.tolist()}; expected {want.tolist()}. Fit to "
        "the training rows only, and score that same tree on both sets.",
        mistakes={
            "Those are mean squared errors. Take their square roots.": want**2,
            "The training and test columns are swapped.": want[:, ::-1],
        },
    )


@once
def unseen():
    """Enough columns that small nodes tie, so that any other seed grows another deep tree."""
    rng = np.random.default_rng(3)
    X = pd.DataFrame(rng.uniform(0, 9, (160, 5)), rng.permutation(300)[:160], list("abcde"))
    y = 30 + X["a"] * X["b"] + 15 * (X["c"] > 6) + rng.normal(0, 6, 160)
    split, depths = (X.iloc[:110], y.iloc[:110], X.iloc[110:], y.iloc[110:]), [2, 1, 5, 25, 8]
    return split, depths, reference.depth_sweep(*split, depths).to_numpy()


@test_case(name="unseen data and depths", hidden=True)
def test_unseen(depth_sweep):
    split, depths, want = unseen()
    got = errors(depth_sweep, split, depths)
    if close(got, want):
        return
    assert not close(got, want, tol=0.05), "The errors are nearly right. Do not round them."
    assert not (close(got[:2], want[:2]) and close(got[:, 0], want[:, 0], rel=0.1)), (
        "The shallow trees are right and the deep ones are not. Small nodes have tied splits, so "
        "give every tree `random_state=42`."
    )
    raise AssertionError(
        "`depth_sweep` went wrong on other data. Use the arguments and not the notebook's "
        "variables, keep each row with its own depth, and report the root mean squared error."
    )
