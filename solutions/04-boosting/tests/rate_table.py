import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "rate_table"
points = 2
all_or_nothing = True

FROM_ZERO = "Rounds count from 1, but positions in a list count from 0."
COLUMNS = ["best_round", "best_rmse", "needs_more"]


def table(rate_table, curves):
    got = call(rate_table, curves)
    assert isinstance(got, pd.DataFrame) and set(COLUMNS) <= set(got.columns), (
        "Return a DataFrame with the columns `best_round`, `best_rmse` and `needs_more`."
    )
    assert len(got) == len(curves) and set(got.index) == set(curves), (
        "Index the table by learning rate, with one row for each."
    )
    return got.loc[list(curves), COLUMNS]


@test_case(name="the worked example", points=0)
def test_example(rate_table):
    got = table(rate_table, {0.05: [9, 8, 7], 0.5: [6, 4, 5]})
    assert not close(got["best_round"], [2, 1]), FROM_ZERO
    for column, want in zip(COLUMNS, [[3, 2], [7, 4], [True, False]], strict=True):
        expect(got[column], want, f"`{column}` is {got[column].tolist()}; expected {want}.")


@test_case(name="other curves, some with ties", hidden=True)
def test_unseen(rate_table):
    curves = {
        0.3: [15.5, 11.25, 12.0, 10.75, 10.9, 11.5],
        0.01: [22.0, 21.5, 21.1, 20.6, 20.25, 19.9],
        1.0: [13.5, 14.0, 14.75, 15.0, 15.5, 15.25],
        0.1: [19.0, 15.0, 12.5, 12.75, 13.0, 12.5],
        0.2: [17.0, 14.0, 12.25, 11.5, 11.2, 11.4],
    }
    got, want = table(rate_table, curves), reference.rate_table(curves)
    backwards = reference.rate_table({rate: errors[::-1] for rate, errors in curves.items()})
    expect(
        got["best_round"],
        want["best_round"],
        "`best_round` went wrong. Look for the lowest error on the whole curve, not the first dip.",
        mistakes={
            FROM_ZERO: want["best_round"] - 1,
            "When rounds tie, take the earliest.": len(curves[0.3]) + 1 - backwards["best_round"],
        },
    )
    expect(got["best_rmse"], want["best_rmse"], "`best_rmse` is the lowest error, not the last.")
    expect(
        got["needs_more"],
        want["needs_more"],
        "`needs_more` is true only if `best_round` is the last round. Try a curve whose last error "
        "merely ties with its best.",
    )
