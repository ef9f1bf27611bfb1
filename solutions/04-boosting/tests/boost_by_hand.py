import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import answered, expect
from treecheck.solution import reference
from treecheck.typed import number

OK_FORMAT = False
name = "boost_by_hand"
points = 2

MINUTES = np.array([16, 32, 64, 96])


def four_numbers(**answer):
    answered(**answer)
    (typed,) = answer.values()
    typed = typed.strip("[]() ").split(",") if isinstance(typed, str) else typed
    listed = isinstance(typed, list | tuple | np.ndarray | pd.Series)
    values = [number(value) for value in typed] if listed else []
    assert len(values) == 4 and None not in values, "Give a list of four numbers, one per incident."
    return values


@test_case(name="four numbers each", points=0)
def test_form(after_one, after_two):
    four_numbers(after_one=after_one)
    four_numbers(after_two=after_two)


@test_case(name="after one round", hidden=True)
def test_one(after_one):
    want = np.array(reference.after_one)
    stump = 2 * (want - MINUTES.mean())
    expect(
        four_numbers(after_one=after_one),
        want,
        "`after_one` is off. Start from the mean, and try all three splits of the residuals.",
        mistakes={
            "That adds the whole stump. Scale it by the learning rate.": MINUTES.mean() + stump,
            "Those are the residuals. Give the model's predictions.": MINUTES - want,
            "That is only the correction. Add it to the starting prediction.": stump / 2,
        },
    )


@test_case(name="after two rounds", hidden=True)
def test_two(after_two):
    first = np.array(reference.after_one)
    same_split = (MINUTES - first).reshape(2, 2).mean(axis=1).repeat(2)
    expect(
        four_numbers(after_two=after_two),
        reference.after_two,
        "`after_two` is off. Fit the second stump to the minutes less the first round's "
        "predictions, and add half of it to those predictions.",
        mistakes={
            "That uses the first split again. Another one suits the new residuals better.": (
                first + same_split / 2
            )
        },
    )
