import contextlib
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.treecheck import quiz

OTHERWISE = [(None, "otherwise")]


@pytest.mark.parametrize("typed", ["b", "B", " b ", "b)", "(B)", "b.", "b:", ["b"], "option b"])
def test_one_letter(typed):
    assert quiz.read_choice(typed, "q", 4) == "b"


@pytest.mark.parametrize("typed", ["", "e", "a, b", "a or b", 2, True, ["a", "b"], {"b": 1}])
def test_not_one_letter(typed):
    with pytest.raises(AssertionError, match="one letter from a to d"):
        quiz.read_choice(typed, "q", 4)


@pytest.mark.parametrize(
    "typed",
    ["a, c", "C A", "ac", "a and c", "a); c)", ["c", "A"], {"a", "c"}, np.array(["a", "c"])],
)
def test_several_letters(typed):
    assert quiz.read_choices(typed, "q", 4) == "ac"


@pytest.mark.parametrize(
    "typed",
    [
        *("1b, 2a, 3c", "3-C 1-B 2-A", "1: b; 2: a; 3: c", "1 -> b, 2 -> a, 3 -> c", "b1 a2 c3"),
        *("bac", "b, a, c", ["b", "a", "c"], {"1b", "2a", "3c"}, [(2, "a"), (1, "b"), (3, "c")]),
        *({3: "c", 1: "b", 2: "a"}, {"1": "B", "2": "A", "3": "C"}, {"a": 2, "b": 1, "c": 3}),
    ],
)
def test_pairs(typed):
    assert quiz.read_pairs(typed, "q", 3, 4) == "bac"


@pytest.mark.parametrize(
    "typed", [{"a", "b", "c"}, "1b 2a", "1b 1a 2c", "1ab 2a 3c", "1b 2a 4c", "1b 2a 3e", 123, ""]
)
def test_pairs_that_are_unclear(typed):
    with pytest.raises(AssertionError, match="for each number from 1 to 3"):
        quiz.read_pairs(typed, "q", 3, 4)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((t, 0.32) for t in (8 / 25, "0.32", " .32 ", "0,32", "8/25", "32%", "≈ 0.32", "~0.32")),
        *((t, 0.32) for t in (Fraction(8, 25), Decimal("0.32"), np.float64(0.32))),
        *((t, 680) for t in ("$680", "680 dollars", "680 min", "680 Minutes", "680mins.")),
        *((t, 1.5) for t in ("1 1/2", "1½")),
        *((t, -4) for t in ("−4", "–4")),
        ("1,200", 1200),
    ],
)
def test_numbers(typed, value):
    assert quiz.read_number(typed, "q", "minutes") == pytest.approx(value)


@pytest.mark.parametrize(
    "typed", [(0, 32), "1 or 2", "2 hours", "1/0", "nan", float("nan"), 10**400, True, [1, 2]]
)
def test_not_a_number(typed):
    with pytest.raises(AssertionError, match="one number"):
        quiz.read_number(typed, "q", "minutes")


def test_the_tolerance_includes_its_ends_and_no_more():
    for value in (0.37, 0.38):
        quiz.mark_number(value, (0.375, 0.005), OTHERWISE)
    with pytest.raises(AssertionError, match="otherwise"):
        quiz.mark_number(0.3801, (0.375, 0.005), OTHERWISE)


@pytest.mark.parametrize("typed", ["Variance.", "high variance", "varience", "variance, not bias"])
def test_right_phrases(typed):
    quiz.mark_phrase(typed, ["variance"], [(["bias"], "bias"), *OTHERWISE])


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("bias or variance", "bias"),
        ("bias, not variance", "bias"),
        ("not variance", "otherwise"),
        ("covariance", "otherwise"),
    ],
)
def test_hedged_or_denied_phrases(typed, says):
    with pytest.raises(AssertionError, match=says):
        quiz.mark_phrase(typed, ["variance"], [(["bias"], "bias"), *OTHERWISE])


SCALARS = st.none() | st.integers() | st.floats() | st.text("abc123 ,./-%$e½") | st.text()
ANYTHING = st.recursive(SCALARS, lambda part: st.lists(part) | st.dictionaries(SCALARS, part))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(ANYTHING)
def test_any_answer_is_read_or_refused_with_advice(answer):
    readers = {
        quiz.read_choice: [4],
        quiz.read_choices: [4],
        quiz.read_pairs: [3, 4],
        quiz.read_number: ["minutes"],
        quiz.read_phrase: [],
    }
    for read, shape in readers.items():
        with contextlib.suppress(AssertionError):
            value = read(answer, "q", *shape)
            if not isinstance(value, str | float):
                pytest.fail(f"{read.__name__} gave {value!r}")
