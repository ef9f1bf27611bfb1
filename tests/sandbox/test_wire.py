import contextlib
from collections import Counter, namedtuple
from fractions import Fraction

import msgpack
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from autograder.sandbox.decode import BadReply, decode
from autograder.sandbox.encode import TooLarge, encode

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)
scalars = (
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**63 - 1)
    | st.floats(allow_nan=False)
    | st.text()
    | st.binary()
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner)
        | st.lists(inner).map(tuple)
        | st.sets(scalars | st.frozensets(scalars))
        | st.dictionaries(scalars, inner)
    ),
    max_leaves=12,
)
TAGS = "blank list tuple set dict handle array objects index series frame <f8 |b1 |O <U9".split()
almost_replies = st.recursive(
    st.integers(-1, 3) | st.sampled_from(TAGS) | st.binary(max_size=8) | st.none(),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=20,
)


def sent(value):
    return decode(encode(value, lambda _: 7), lambda number, kind: f"handle {number}: {kind}")


@seeded
@given(values)
def test_plain_data_arrives_equal(value):
    arrived = sent(value)
    assert (arrived, type(arrived)) == (value, type(value))


@seeded
@given(
    arrays.arrays(
        arrays.integer_dtypes() | arrays.floating_dtypes() | arrays.boolean_dtypes(),
        arrays.array_shapes(min_dims=0, min_side=0),
    )
)
def test_arrays_arrive_equal(array):
    np.testing.assert_array_equal(sent(array.T), array.T)
    assert sent(array).shape == array.shape


@seeded
@given(st.binary() | almost_replies.map(msgpack.packb))
def test_any_bytes_are_a_value_or_a_bad_reply(packed):
    with contextlib.suppress(BadReply):
        value = decode(packed, lambda *_: None)
        assert type(sent(value)) is type(value)


def test_tables_keep_their_labels():
    frame = pd.DataFrame(
        {"rmse": [1.5, np.nan], "kind": ["a", "b"]}, pd.Index([2, 5], name="depth")
    )
    pd.testing.assert_frame_equal(sent(frame), frame)
    pd.testing.assert_series_equal(sent(frame["rmse"]), frame["rmse"])
    grouped = frame.set_index("kind", append=True)["rmse"].fillna(0)
    assert sent(grouped).to_dict() == grouped.to_dict()


@pytest.mark.parametrize(
    ("value", "arrives"),
    [
        (np.float32(0.5), 0.5),
        (np.int8(3), 3),
        (np.True_, True),
        (np.str_("a"), "a"),
        (Fraction(1, 4), 0.25),
        (10**30, 1e30),
        (range(2), [0, 1]),
        ((x for x in "ab"), ["a", "b"]),
        (Counter("aa"), {"a": 2}),
        (namedtuple("Split", "feature")(1), (1,)),
        (..., ...),
        (print, "handle 7: builtin_function_or_method"),
    ],
)
def test_other_styles_arrive_as_plain_data(value, arrives):
    arrived = sent(value)
    assert (arrived, type(arrived)) == (arrives, type(arrives))


def test_a_list_that_holds_itself_is_too_large():
    loop = []
    loop.append(loop)
    with pytest.raises(TooLarge):
        sent(loop)


@pytest.mark.parametrize(
    "plain",
    [
        ["array", "|O", [1], bytes(8)],
        ["array", "<f8", [2**40, 0], b""],
        ["list", [[]] * 700_000],
        msgpack.ExtType(1, b""),
        {"score": 2},
    ],
    ids=["pointers", "a vast empty shape", "a flood of lists", "an extension", "a map"],
)
def test_dangerous_replies_are_refused(plain):
    with pytest.raises(BadReply):
        decode(msgpack.packb(plain), lambda *_: None)
