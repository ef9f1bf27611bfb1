import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import mean_squared_error as innocent_name

from autograder.treecheck.compare import close
from autograder.treecheck.probes import call_apart, library_calls


class Yes:
    def __eq__(self, other):
        return True


@pytest.mark.parametrize(
    "got",
    [
        [1, 2.5],
        (1, 2.5),
        np.array([1, 2.5], "f4"),
        pd.Series([1, 2.5], [7, 3]),
        {1: 1, 2: 2.5}.values(),
    ],
)
def test_any_container_may_stand_for_another(got):
    assert close(got, np.array([1.0, 2.5]))
    assert close(got, [1.0, 2.5])


@pytest.mark.parametrize(
    "got", [2, [2], [], np.full((2, 1), 2), [np.nan] * 2, [Yes()] * 2, Yes(), "22", ["2"] * 2, None]
)
def test_nothing_passes_by_broadcasting_or_by_claiming_to_be_equal(got):
    assert not close(got, np.array([2.0, 2.0]))
    assert not close(got, [2.0, 2.0])


def test_a_library_routine_is_noticed_under_any_name():
    assert "mean_squared_error" in library_calls(lambda y: innocent_name(y, y), [1.0])
    assert library_calls(np.mean, [1.0]) == set()


def test_an_earlier_mistake_does_not_cost_twice():
    notebook = {}
    exec("earlier = lambda x: 0\nlater = lambda x: earlier(x) + 1", notebook)
    assert call_apart(notebook["later"], {"earlier": abs}, lambda got: got == 4, -3) == 4
    assert notebook["later"](-3) == 1
