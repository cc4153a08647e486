"""Numbers as people type them, and text as a message repeats it."""

import math
import re

MAX_DIGITS = 1000

# What editors, chat programs and other keyboards put in place of plain characters.
_PLAIN = {
    **dict.fromkeys([0xAD, 0x2060, 0xFEFF, *range(0x200B, 0x2010), *range(0x202A, 0x202F)], ""),
    **dict.fromkeys([*range(0x2066, 0x206A), 0xFE0E, 0xFE0F], ""),
    **dict.fromkeys([0xA0, 0x202F, 0x205F, 0x3000, *range(0x2000, 0x200B)], " "),
    **dict.fromkeys([0x2212, *range(0x2010, 0x2015)], "-"),
    **dict.fromkeys(range(0x2018, 0x201C), "'"),
    **dict.fromkeys([0xAB, 0xBB, *range(0x201C, 0x2020)], '"'),
    **{full_width: chr(full_width - 0xFEE0) for full_width in range(0xFF01, 0xFF5F)},
    0x2026: "...",
    0x2044: "/",
    0x3002: ".",
}
_WRAPPERS = ('""', "''", "``", "()", "[]", "{}")
# Patterns stay text until first used: `re` caches them, and start-up compiles none.
_DECIMAL = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d{1,4})?"
_GROUPED = r"([1-9]\d{0,2}([,. _'])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?"


def plain(text: str) -> str:
    """Text without invisible marks, and with ASCII for typographic spaces, quotes and signs."""
    return text if text.isascii() else text.translate(_PLAIN)


def quoted(text: str, limit: int = 24) -> str:
    """Someone's text for a message: in quotes, short, and on one line."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[: limit + 1])
    return f'"{shown}"' if len(shown) <= limit else f'"{shown[:limit]}…"'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def read_number(text: str) -> float | None:
    """One finite number, such as " .5 ", "0,5", "1e-3", "2/3" or "50%". None if in doubt."""
    sign, body = _split_sign(text)
    top, slash, bottom = body.partition("/")
    if slash:
        digits, divisor = _decimal(top.strip()), float(_decimal(bottom.strip()) or 0)
    else:
        digits, divisor = _decimal(body.removesuffix("%").strip()), 1.0
    if digits is None or not 0 < divisor < math.inf:
        return None
    if body.endswith("%"):
        # Moving the point is exact where dividing is not: 0.7 / 100 != 0.007.
        mantissa, _, exponent = digits.partition("e")
        digits = f"{mantissa}e{int(exponent or 0) - 2}"
    number = sign * float(digits) / divisor
    return number + 0.0 if math.isfinite(number) else None  # adding turns -0.0 into 0.0


def read_whole(text: str) -> int | None:
    """One whole number, exactly, such as "5,000", "5.000", "1e6" or "300.0". None if it is not."""
    sign, body = _split_sign(text)
    digits = _ungrouped(body) or _decimal(body)
    if digits is None:
        return None
    mantissa, _, exponent = digits.partition("e")
    whole, _, fraction = mantissa.partition(".")
    shift = int(exponent or 0) - len(fraction)
    if len(whole + fraction) + shift > MAX_DIGITS:
        return None
    scale: int = 10 ** abs(shift)
    number = sign * int(whole + fraction)
    if shift >= 0:
        return number * scale
    return None if number % scale else number // scale


def _split_sign(text: str) -> tuple[int, str]:
    """The sign and the rest, out of any quotes or brackets. Overlong text gives no rest."""
    text = plain(text).strip()
    if len(text) > 2 * MAX_DIGITS:
        return 1, ""
    while text[:1] + text[1:][-1:] in _WRAPPERS:
        text = text[1:-1].strip()
    if text.startswith(("+", "-")):
        return (-1 if text[0] == "-" else 1), text[1:].lstrip()
    return 1, text


def _decimal(text: str) -> str | None:
    """An unsigned number as Python spells it. A lone point is always a decimal point."""
    grouped = _ungrouped(text)
    if re.fullmatch(_DECIMAL, text):
        if grouped and "," in text:  # "1,000" is one in Paris and a thousand in London
            return None
        return text.replace(",", ".").lower()
    return grouped


def _ungrouped(text: str) -> str | None:
    """A number that is written in groups of three digits, without its separators."""
    match = re.fullmatch(_GROUPED, text)
    return match and match[1].replace(match[2], "") + (match[3] or "").replace(",", ".")
