import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "oob_predict"
points = 3
all_or_nothing = True


@test_case(name="the worked example", points=0)
def test_example(oob_predict):
    predictions = np.array([[10.0, 20.0, 26.0], [10.0, 14.0, 12.0], [10.0, 18.0, 30.0]])
    got = call(oob_predict, predictions, list(np.array([[0, 0, 1], [0, 0, 0], [0, 2, 2]])))
    expect(
        got,
        [np.nan, 16, 19],
        f"`oob_predict` returned {got!r}; expected [nan, 16, 19].",
        mistakes={
            "That averages every tree. Leave out those that saw the row.": predictions.mean(axis=0),
            "That averages the trees that did see the row. Use the others.": [10, 20, 30],
            "Divide by the number of trees that missed the row, not by all of them.": [
                0,
                32 / 3,
                38 / 3,
            ],
            "A row that every tree saw has no prediction. Give it `np.nan`, not 0.": [0, 16, 19],
        },
    )


def unseen(trees, rows):
    rng = np.random.default_rng(trees)
    return rng.normal(50, 20, (trees, rows)), list(rng.integers(rows, size=(trees, rows)))


def medians(predictions, samples):
    seen = [np.isin(np.arange(predictions.shape[1]), sample) for sample in samples]
    return pd.DataFrame(predictions).mask(np.array(seen)).median()


@test_case(name="only the trees that missed the row", hidden=True)
def test_unseen(oob_predict):
    for trees, rows in [(25, 9), (3, 30), (1, 6)]:
        predictions, samples = unseen(trees, rows)
        expect(
            call(oob_predict, predictions, samples),
            reference.oob_predict(predictions, samples),
            "`oob_predict` went wrong on another forest. Try one with more rows than trees: the "
            "result has one number per column of `predictions`.",
            mistakes={
                "Take the mean of the trees that missed the row, not their median.": medians(
                    predictions, samples
                )
            },
        )


@test_case(name="predictions of zero", hidden=True)
def test_zeros(oob_predict):
    predictions, samples = unseen(12, 8)
    predictions = (predictions > 50).astype(float)
    expect(
        call(oob_predict, predictions, samples),
        reference.oob_predict(predictions, samples),
        "`oob_predict` went wrong where trees predict 0. That is a prediction like any other, so "
        "it cannot also mark a row as in the bag.",
    )
