"""Numbers as people type them."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rlcore.typed import quoted, read_number, read_whole

NOT_NUMBERS = [
    *("", " ", "-", ".", "%", "()", '"', "half", "nan", "inf", "0x10", "1e", "--1", "1 2", "1..2"),
    *("1,2,3", "1,000,00", "0.5.", "(1", "²", "1e9999", "9" * 5000, "(" * 500_000),
]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *((half, 0.5) for half in ("0.5", " .5 ", "0,5", ",5", "+0.5", "1/2", "1 / 2", "5E-1")),
        *((half, 0.5) for half in ("50%", "50 %", '"0.5"', "[ 0,5 ]", "('0.5')", "\u201c.5\u201d")),
        ("\ufeff0.5\u00a0\r\n", 0.5),
        ("\uff10\uff0e\uff15", 0.5),
        ("−1", -1),
        ("– 1", -1),
        ("1.", 1),
        ("1e−3", 0.001),
        ("-2/3", -2 / 3),
        ("0.7%", 0.007),
        ("0,125", 0.125),
        ("1.000", 1),
        ("1,0000", 1),
        ("1 000", 1000),
        ("1,000,000", 1e6),
        ("1,000.5", 1000.5),
        ("1.000,5", 1000.5),
    ],
)
def test_read_number(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(
    "text", [*NOT_NUMBERS, "1,000", "-12,345", "1/0", "1/2/3", "1/2%", "1/1e999"], ids=quoted
)
def test_what_is_not_one_clear_number(text):
    assert read_number(text) is None


def test_zero_has_no_sign():
    assert math.copysign(1, read_number("-0")) == 1


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *((t, 5000) for t in ("5000", "5,000", "5 000", "5\u202f000", "5_000", "5.000", "5'000")),
        *((t, 5000) for t in ("5e3", "0,5e4", "5,000.00", " '5000' ", "+05000", "50000e-1")),
        ("300.0", 300),
        ("300.000", 300_000),
        ("0.000", 0),
        ("−7", -7),
        ("1e30", 10**30),
        (str(2**200 + 1), 2**200 + 1),
    ],
)
def test_read_whole(text, number):
    assert read_whole(text) == number
    assert type(read_whole(text)) is int


@pytest.mark.parametrize(
    "text", [*NOT_NUMBERS, "0.5", "0,125", "1e-1", "5,000.5", "50%", f"{10**30}.1"], ids=quoted
)
def test_what_is_not_a_whole_number(text):
    assert read_whole(text) is None


@settings(derandomize=True, max_examples=100)
@given(st.floats(allow_nan=False, allow_infinity=False), st.integers())
def test_python_s_own_spellings_read_back(number, whole):
    assert read_number(repr(number)) == number
    assert read_whole(str(whole)) == read_whole(f"{whole:,}") == read_whole(f"{whole:_}") == whole


@settings(derandomize=True, max_examples=300)
@given(st.text() | st.text("019.,e+-/% _'(", max_size=8))
def test_any_text_gives_a_finite_number_or_none(text):
    number, whole = read_number(text), read_whole(text)
    assert number is None or math.isfinite(number)
    assert whole is None or isinstance(whole, int)


def test_quoted_text_is_short_and_on_one_line():
    assert quoted("a\nb") == r'"a\nb"'
    assert quoted("x" * 1000) == f'"{"x" * 24}…"'
