"""Tiles, and the Map: a rectangle of them that is always fit to train on."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from rlcore.errors import InputError
from rlcore.typed import counted, plain, quoted, read_number

FLOOR = "."
WALL = "#"
START = "S"
GOAL = "G"
HOLE = "H"
CLIFF = "C"
KEY = "K"
DOOR = "D"

MAX_SIDE = 100
MAX_KEYS = 4
MAX_EXIT = 1_000_000

KEYS = (KEY, *(f"{KEY}{number}" for number in range(2, MAX_KEYS + 1)))
DOORS = tuple(key.replace(KEY, DOOR) for key in KEYS)
_NAMED = frozenset((FLOOR, WALL, START, GOAL, HOLE, CLIFF, *KEYS, *DOORS))
_ALIASES = {"F": FLOOR, "K1": KEY, "D1": DOOR}

Cell = tuple[int, int]
"""An x and a y, from 0 at the top left."""

Row = tuple[str, ...]


def key_for(door: str) -> str:
    """The key that opens a door: K2 for D2."""
    return door.replace(DOOR, KEY)


def exit_reward(tile: str) -> float | None:
    """What an exit pays, or None for any other tile."""
    return float(tile) if tile[0] in "+-" else None


def is_finish(tile: str) -> bool:
    """Whether a tile is a goal or an exit. Every map has one."""
    return tile == GOAL or tile[0] in "+-"


def read_tile(text: str) -> str:
    """The one spelling that a Map holds for a typed tile: "k1" is "K", and "0,50" is "+0.5"."""
    name = plain(text).strip()
    name = name.upper() if name.isascii() else name
    name = _ALIASES.get(name, name)
    if name in _NAMED:
        return name
    if name[:1] in (KEY, DOOR) and name[1:].isdecimal():
        raise InputError(
            f"{quoted(text)} is not a tile: a map has at most {MAX_KEYS} keys, "
            f"{KEY} to {KEYS[-1]}, with doors {DOOR} to {DOORS[-1]}."
        )
    reward = read_number(text)
    if reward is None:
        # A Cyrillic letter can look just like a tile.
        code = f" (U+{ord(name):04X})" if len(name) == 1 and not name.isascii() else ""
        raise InputError(
            f"{quoted(text)}{code} is not a tile. Use . floor, # wall, S start, G goal, H hole, "
            "C cliff, K key, D door, or an exit such as +1 or -0.5."
        )
    if abs(reward) > MAX_EXIT:
        raise InputError(f"{quoted(text)} is too much: an exit pays or costs at most a million.")
    return f"{reward or 0.0:+}".removesuffix(".0")


def place(x: int, y: int) -> str:
    """A cell as messages name it, counting from 1."""
    return f"Row {y + 1}, column {x + 1}"


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows with a space between tiles, and more where that keeps the columns straight."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [" ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def check_size(width: int, height: int) -> None:
    """Refuse a size that no map can have."""
    for count, lines in ((height, "rows"), (width, "columns")):
        if count > MAX_SIDE:
            raise InputError(
                f"The map has too many {lines}: the limit is {MAX_SIDE}×{MAX_SIDE} cells."
            )
    if min(width, height) < 1 or width * height < 2:
        raise InputError("A map needs at least two cells: one for the start and one for the star.")


@lru_cache(maxsize=2 * MAX_SIDE)  # a run's edited maps then share most of their rows
def _split_row(text: str) -> Row:
    return tuple(re.findall(r"(?s)[+-]\d+(?:\.\d+)?(?:e-\d+)?|[KD]\d|.", text))


class Map:
    """Rows of tiles, from the top: cell (x, y) is `rows[y][x]`. Immutable and hashable."""

    __slots__ = ("_rows", "_tile_set")

    def __init__(self, rows: Iterable[Iterable[str]]) -> None:
        self._rows = tuple(map(tuple, rows))
        check_size(max(map(len, self._rows), default=0), len(self._rows))
        self._check_rectangle()
        self._tile_set: frozenset[str] = frozenset().union(*self._rows)
        self._check_tiles()

    @classmethod
    def from_str(cls, text: str) -> "Map":
        """Reads just what `str` writes, many times quicker than `read_map` does."""
        return cls(map(_split_row, text.split("/")))

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._rows

    @property
    def tile_set(self) -> frozenset[str]:
        """Each tile that is anywhere on it."""
        return self._tile_set

    @property
    def keys(self) -> tuple[str, ...]:
        """The distinct key tiles, in order."""
        return tuple(key for key in KEYS if key in self.tile_set)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def text(self) -> str:
        """One row a line. Tiles such as K2 and +1 get spaces, which keep the columns straight."""
        wide = any(len(tile) > 1 for tile in self.tile_set)
        return "\n".join(aligned(self.rows) if wide else map("".join, self.rows))

    def __str__(self) -> str:
        return "/".join(map("".join, self.rows))

    def __repr__(self) -> str:
        return f"<Map {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Map) and self._rows == other._rows

    def __hash__(self) -> int:
        return hash(self._rows)

    def find(self, *tiles: str) -> list[Cell]:
        """The cells that hold any of these tiles, in reading order."""
        wanted = set(tiles)
        rows = [(y, row) for y, row in enumerate(self.rows) if not wanted.isdisjoint(row)]
        return [(x, y) for y, row in rows for x, tile in enumerate(row) if tile in wanted]

    def rows_with(self, changes: Mapping[Cell, str]) -> list[Row]:
        """The rows with new tiles on these cells. They may no longer make a Map."""
        rows = list(self.rows)  # the untouched ones are shared, as a run keeps every edit
        for (x, y), tile in changes.items():
            rows[y] = (*rows[y][:x], tile, *rows[y][x + 1 :])
        return rows

    def _check_rectangle(self) -> None:
        lengths = [len(row) for row in self.rows]
        usual = max(dict.fromkeys(lengths), key=lengths.count)
        for y, length in enumerate(lengths):
            if length != usual:
                raise InputError(
                    f"{place(min(length, usual), y)}: this row has {counted(length, 'tile')}, "
                    f"but row {lengths.index(usual) + 1} has {usual}. "
                    "Every row must be the same length."
                )

    def _check_tiles(self) -> None:
        tiles = self.tile_set
        for tile in sorted(tiles - _NAMED):
            if (canonical := read_tile(tile)) != tile:
                raise InputError(f"A Map spells {quoted(tile)} as {quoted(canonical)}.")
        if START not in tiles:
            raise InputError("The map has no start. Put an S where the robot begins.")
        if not any(map(is_finish, tiles)):
            raise InputError("The map has no goal. Add a G, or an exit such as +1.")
        for key, door in zip(KEYS, DOORS, strict=True):
            if door in tiles and key not in tiles:
                raise InputError(
                    f"{place(*self.find(door)[0])}: door {door} has no key. "
                    f"Add a {key}, or remove the door."
                )
