"""Comparing and showing what a learner's code gives back, which may be anything at all."""

import reprlib
from itertools import islice
from math import isclose
from numbers import Real
from typing import Any

LONGEST = 400
"""The most characters of one value or error that a message repeats."""


def is_number(value: object) -> bool:
    return isinstance(value, Real) or type(value).__name__ == "Decimal"


def close(a: float, b: float) -> bool:
    """Loose enough for single precision, and for any order of doing the sums."""
    return isclose(a, b, rel_tol=1e-5, abs_tol=2e-5)


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = 12
        self.maxdict, self.maxother = 8, LONGEST

    def repr_float(self, value: float, level: int) -> str:
        return f"{value:.6g}"

    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        """In its own order, where reprlib would sort it."""
        pairs = islice(x.items(), self.maxdict if level > 0 else 0)
        entries = [": ".join(self.repr1(part, level - 1) for part in pair) for pair in pairs]
        return f"{{{', '.join(entries + ['...'] * (len(x) > len(entries)))}}}"

    repr_defaultdict = repr_dict

    def repr_ndarray(self, value: Any, level: int) -> str:
        return f"array({self.repr1(value.tolist(), level)})"

    def repr_instance(self, x: Any, level: int) -> str:
        if type(x).__module__ == "numpy" and hasattr(x, "item"):
            return self.repr1(x.item(), level)
        return super().repr_instance(x, level)


def shown(value: object) -> str:
    """A value as Python would write it, kept short."""
    text = _Brief().repr(value)
    return text if len(text) <= LONGEST else f"{text[:LONGEST]}..."
