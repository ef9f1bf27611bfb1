import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "correlated_pairs"
points = 2
all_or_nothing = True


def in_order(found):
    try:
        pairs = sorted(tuple(sorted([first, second])) for first, second in found)
    except (TypeError, ValueError):
        raise AssertionError('Return a list of pairs of names, such as [("a", "b")].') from None
    assert all(first != second for first, second in pairs), "A column is paired with itself."
    assert len(set(pairs)) == len(pairs), "A pair is listed twice, once each way round."
    return pairs


@test_case(name="the worked example", points=0)
def test_example(correlated_pairs):
    X = pd.DataFrame({"a": [1, 2, 3], "b": [2, 4, 7], "c": [1, 0, 1]})
    got = in_order(call(correlated_pairs, X, 0.9))
    expect(got, [("a", "b")], f"The worked example gave {got}; expected [('a', 'b')].")


@test_case(name="other tables and thresholds", hidden=True)
def test_unseen(correlated_pairs):
    a, b, c, d = np.random.default_rng(608).normal(size=(4, 80))
    X = pd.DataFrame(
        {"rent": 9 * a, "flat": 1.0, "age": b, "walk": 0.4 * c - a, "area": a + 1.1 * d}
    )
    X["twin"], X["spike"] = X["age"], np.exp(3 * a)
    for table, threshold in ((X, 0.8), (X, 0.45), (X[["rent", "age"]], 0.5)):
        got = in_order(call(correlated_pairs, table, threshold))
        want = in_order(reference.correlated_pairs(table, threshold))
        positive = [pair for pair in want if table[pair[0]].corr(table[pair[1]]) > 0]
        expect(
            got,
            want,
            "`correlated_pairs` went wrong on another table. Does it use `threshold` and Pearson's "
            "correlation? Try two identical columns, and a constant one.",
            mistakes={
                "A strong negative correlation was missed. Compare the absolute value.": positive
            },
        )
