"""What tiles look like in text, for the steps that must tell a map from its surroundings."""

import re

from rlcore.errors import InputError
from rlcore.typed import read_number

Grid = list[list[str]]  # cells as they were typed, with "" for a blank one

# Patterns stay text until first used: `re` caches them, and start-up compiles none.
_EXIT = r"[+-](?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][+-]?\d+)?"
WIDE = rf"{_EXIT}|[KDkd]\d+"
_TILE = rf"{WIDE}|[.#FSGHCKDfsghckd]"
_SEPARATORS = r"""[\s,;|/"']+"""


def split_tiles(row: str) -> list[str]:
    """A compact row's tiles: one character each, except for K2, D2 and exits."""
    return re.findall(rf"{WIDE}|.", row)


def tally(text: str) -> tuple[int, int]:
    """How many tiles a text has, and how many characters that are neither tile nor separator."""
    rest, tiles = re.subn(_TILE, "", text)
    return tiles, len(re.sub(_SEPARATORS, "", rest))


def only_tiles(text: str) -> bool:
    tiles, others = tally(text)
    return tiles > 0 and others == 0


def is_nearly_tiles(text: str) -> bool:
    """Whether tiles and a slip or two could make this: one slip by a tile, or two among three."""
    characters = len(re.sub(_SEPARATORS, "", text))
    # A slip can part an exit from its sign, so digits count with the tiles, but not in "Day #12".
    _, slips = tally(re.sub(r"[+-](?![ +-])|(?<![^\W\d] )(?<![^\W\d] #)(?<!\d)\d+", "", text))
    return tally(text)[0] > 0 and slips <= 2 and characters - slips >= 2 * slips - 1


def is_one_cell(text: str) -> bool:
    """Whether this is a single tile, right or mistyped, rather than a row of them."""
    return len(text) < 2 or bool(re.fullmatch(WIDE, text)) or read_number(text) is not None


def has_both_ends(text: str) -> bool:
    """Whether a text has a start, and a goal or an exit: all that a whole map needs."""
    return bool(re.search("[Ss]", text) and re.search(r"[Gg]|[+-]\.?\d|(?<!\w)\d", text))


def writes_floor(grid: Grid) -> bool:
    """Whether floor has a character of its own here, so that blanks need not stand for it."""
    return any(floor in row for row in grid for floor in ".Ff")


def several_maps() -> InputError:
    return InputError("This text seems to hold more than one map. Give just one.")


def far_too_big() -> InputError:
    return InputError("This text is far bigger than a map: the limit is 100×100 cells.")
