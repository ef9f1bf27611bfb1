import sys
import unicodedata

import pytest

from autograder.treecheck.typed import number


@pytest.mark.parametrize(
    "typed", ["0.3²", "10⁻³", "0.3₂", "1①", "⒈5", "1¹⁄₂", "2 3", "0.3 2", "1 20", "3$4", "1.5½"]
)
def test_digits_that_stand_apart_are_not_run_together(typed):
    assert number(typed) is None


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((t, 1.5) for t in ("1½", "1 ½", "$1½", "about 1 1/2", "1 1 / 2", "１．５")),
        *((t, -1.5) for t in ("-1½", "−1 1/2", "- 1,5")),
        *((t, 0.125) for t in ("12½%", "12 1/2 %", "⅛", "0,125", "125/1,000")),
        *((t, 1200.5) for t in ("1,200.5", "1 200,5", "1\N{NARROW NO-BREAK SPACE}200.5", "1,200½")),
        ("1,200/3", 400),
        ("1,200%", 12),
        ("-$4", -4),
    ],
)
def test_fractions_and_thousands(typed, value):
    assert number(typed) == value


def test_no_character_passes_for_a_digit_unless_it_is_one():
    for sign in map(chr, range(sys.maxunicode + 1)):
        plain = unicodedata.normalize("NFKC", sign)
        if any(map(str.isdecimal, plain)) and not sign.isdecimal():
            is_fraction = unicodedata.name(sign).startswith("VULGAR")
            expected = pytest.approx(7 + unicodedata.numeric(sign)) if is_fraction else None
            assert number(f"7{sign}") == expected, sign
