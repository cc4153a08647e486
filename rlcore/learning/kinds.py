"""The kinds of value that a setting can take: how each is read, written and described."""

import re
from contextlib import suppress
from functools import lru_cache
from numbers import Integral, Real
from typing import Any, NamedTuple, Protocol

from rlcore.errors import InputError
from rlcore.typed import quoted, read_number, read_whole
from rlcore.worlds.tiles import MAX_SIDE, Map
from rlcore.worlds.world import World

_LONGEST_OWN_MAP = 5 * MAX_SIDE**2  # characters. Longer text goes straight to the careful reader

_read_number = lru_cache(maxsize=1024)(read_number)  # a saved run repeats its sliders' few stops


class Kind(Protocol):
    @property
    def allowed(self) -> str:
        """Completes the sentence "It must be ..."."""

    def read(self, given: object) -> Any:
        """The value meant by a Python object or by typed text. A ValueError if there is none."""

    def write(self, value: Any) -> str:
        """Text that reads back as the same value."""


def read_as(kind: Kind, name: str, given: object) -> Any:
    """The value that is meant, or an InputError that says what `name` must be."""
    try:
        return kind.read(given)
    except InputError:
        raise
    except ValueError:
        raise InputError(f"{name} must be {kind.allowed}, not {quoted(str(given))}.") from None


def read_count(name: str, given: object, most: int, least: int = 0) -> int:
    if type(given) is int and least <= given <= most:
        return given
    count: int = read_as(Whole(least, most), name, given)
    return count


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


def _real(given: object) -> object:
    return given if isinstance(given, Real) and not isinstance(given, bool) else None


def _items(given: object) -> list[str]:
    """The parts of a list, whether it is typed or a Python one."""
    return re.findall(r"""[^\s,;()\[\]'"]+""", str(given))


class Number(NamedTuple):
    low: float
    high: float

    @property
    def allowed(self) -> str:
        return f"a number from {self.low:,} to {self.high:,}"

    def read(self, given: object) -> float:
        number: Any = _read_number(given) if isinstance(given, str) else _real(given)
        _require(number is not None and self.low <= number <= self.high)
        return float(number) + 0.0  # adding zero turns -0.0 into 0.0

    def write(self, value: float) -> str:
        return repr(value).removesuffix(".0")


class Whole(NamedTuple):
    low: int | None = None
    high: int | None = None
    optional: bool = False

    @property
    def allowed(self) -> str:
        bounds = "" if self.low is None else f" from {self.low:,} to {self.high:,}"
        return f"a whole number{bounds}{', or none' if self.optional else ''}"

    def read(self, given: object) -> int | None:
        if self.optional and isinstance(given, str | None) and str(given).strip().lower() == "none":
            return None
        number: Any = read_whole(given) if isinstance(given, str) else _real(given)
        _require(number is not None and (isinstance(number, Integral) or number % 1 == 0))
        _require(self.low is None or self.low <= number <= self.high)
        return int(number)

    def write(self, value: int | None) -> str:
        return "none" if value is None else str(value)


class OneOf(NamedTuple):
    options: dict[str, str]
    """Each name, with its label."""

    @property
    def allowed(self) -> str:
        *others, last = self.options
        return f"{', '.join(others)} or {last}"

    def read(self, given: object) -> str:
        name = "-".join(str(given).lower().replace("_", " ").split())
        _require(name in self.options)
        return name

    def write(self, value: str) -> str:
        return value


class WorldKind(OneOf):
    """A kind by name or, from Python, a World that is made already."""

    def read(self, given: object) -> Any:
        if not isinstance(given, World):
            return super().read(given)
        given.check()
        return given

    def write(self, value: str | World) -> str:
        return "custom" if isinstance(value, World) else value


class Headings:
    allowed = "some of the letters N, E, S and W, each at most once"

    def read(self, given: object) -> str:
        letters = "".join(_items(given)).upper()
        _require(0 < len(letters) == len(set(letters) & set("NESW")))
        return letters

    def write(self, value: str) -> str:
        return value


class Gusts:
    allowed = "a digit for each column, such as 0011220, or none"

    def read(self, given: object) -> tuple[int, ...]:
        items = _items(given)
        text = "".join(items).lower()
        if text == "none":
            return ()
        _require(len(text) <= MAX_SIDE and set(text) <= set("0123456789"))
        _require(len(items) in (1, len(text)))  # in a list, 10 is not a 1 and a 0
        return tuple(map(int, text))

    def write(self, value: tuple[int, ...]) -> str:
        return "".join(map(str, value)) or "none"


class MapText:
    allowed = "rows of tiles, such as S.#/..G"

    def read(self, given: object) -> Map:
        if isinstance(given, Map):
            return given
        if isinstance(given, str) and len(given) <= _LONGEST_OWN_MAP:
            with suppress(InputError):
                return Map.from_str(given)
        from rlcore.worlds.map_text import read_map  # most lessons start without it

        given = given.tolist() if hasattr(given, "tolist") else given  # a NumPy array
        _require(isinstance(given, str | list | tuple))
        return read_map(str(given))  # a list of rows is one of the spellings it reads

    def write(self, value: Map) -> str:
        return str(value)
