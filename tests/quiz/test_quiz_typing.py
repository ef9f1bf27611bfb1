import contextlib
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.treecheck import quiz
from autograder.treecheck.calculation import calculated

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
        *((t, 1.5) for t in ("1 1/2", "1½", "1½ minutes")),
        ("1⅛ minutes", 1.125),
        *((t, -4) for t in ("−4", "–4")),
        ("1,200", 1200),
        *((t, 7) for t in ("7 leaves", "7 leaf nodes.", "7lbs", "7 m", "$7/night", "depth = 7")),
        *((t, 7) for t in ("about 7 trees", "7 dollars a night", "3 + 4 = 7", "(3 + 4) leaves")),
        *((t, 0.32) for t in ("32 percent", "32 per cent", "32% of trees", "2(0.8)(0.2)")),
        *((t, (6 / 7) ** 5) for t in ("(6/7)^5", "(6/7)**5", "(6/7)⁵", "(1 − 1/7) ^ 5")),
        *((t, 0.91) for t in ("1 - 0.3**2", "1 − 0.3²", "1 - 0.3 x 0.3", "1 - 0.3 × 0.3")),
        *((t, 1 / np.e) for t in ("1/e", "exp(-1)", "e⁻¹")),
        ("0.3²", 0.09),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("sqrt(0.25) * 20", 10),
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


@pytest.mark.parametrize(
    "typed",
    [
        *("7k", "7 million", "7 thousand leaves", "7 hundredths", "7 squared", "7 kg", "7 cents"),
        *("7 or more", "7 and a half", ">= 7", "!= 7", "not 7", "7 leaves or 4", "7 m"),
        *("9^9^9^9", "10^400", "1^9999999", "1/(1e308*10)", "(-8)^0.5", "sqrt(-1)", "7//2", "..."),
        *("()", "sqrt", "e(1)", "sqrt(*e)", "abs(-7)", "(7).real", "-" * 400 + "7", "(" * 99),
    ],
)
def test_words_that_change_the_value_and_calculations_out_of_bounds(typed):
    with pytest.raises(AssertionError, match="one number of leaves"):
        quiz.read_number(typed, "q", "leaves")


def test_commas_are_mentioned_only_when_they_are_the_trouble():
    with pytest.raises(AssertionError, match="comma"):
        quiz.read_number((1, 200), "q", "")
    with pytest.raises(AssertionError) as refusal:
        quiz.read_number("seven", "q", "")
    assert "comma" not in str(refusal.value)


def combined(left, sign, right):
    (first, x), (second, y) = left, right
    value = {"+": x + y, "-": x - y, "*": x * y, "/": x / (y or 1)}[sign]
    return f"({first} {sign} {second if y or sign != '/' else 1})", value


SUMS = st.recursive(
    st.integers(-99, 99).map(lambda n: (f"({n})", float(n))),
    lambda part: (
        st.builds(combined, part, st.sampled_from("+-*/"), part)
        | part.map(lambda pair: (f"({pair[0]}^2)", pair[1] ** 2))
    ),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(SUMS, st.sampled_from(["", " leaves", " lbs."]))
def test_a_calculation_has_its_value(calculation, unit):
    text, value = calculation
    assert quiz.read_number(text + unit, "q", "") == pytest.approx(value)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from([*"0199.+-*/^()e x", "sqrt(", "exp(", "**"]), max_size=30))
def test_any_arithmetic_gives_a_finite_number_or_none(tokens):
    value = calculated("".join(tokens))
    assert value is None or (isinstance(value, float) and np.isfinite(value))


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
