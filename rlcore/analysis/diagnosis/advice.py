"""The shape of a diagnosis, and the wording and round numbers that they share."""

from math import floor, log10
from typing import TypedDict

from rlcore.learning.settings import Settings, write_settings
from rlcore.worlds.tiles import Map

_LONGEST_CAP = 1_000_000


class Cure(TypedDict):
    label: str
    settings: dict[str, str]
    """As links spell them."""
    reset: bool
    """Whether to clear the table once they are set."""


class Diagnosis(TypedDict):
    code: str
    message: str
    cure: Cure


def cure(label: str, now: Settings, *, reset: bool = True, **values: object) -> Cure:
    """Leaves out the values that are so already."""
    changed = {name: value for name, value in values.items() if value != getattr(now, name)}
    return Cure(label=label, settings=write_settings(changed), reset=reset)


def retiled(grid: Map, cells: list[tuple[int, int]], tile: str) -> Map:
    rows = [list(row) for row in grid.rows]
    for x, y in cells:
        rows[y][x] = tile
    return Map(rows)


def roomy_cap(steps: float) -> int:
    """A round step limit of at least this many."""
    scale: int = 10 ** floor(log10(steps))
    return min(_LONGEST_CAP, next(n * scale for n in (1, 2, 5, 10) if n * scale >= steps))


def rounded_down(count: int) -> int:
    """To one significant figure."""
    scale: int = 10 ** (len(str(count)) - 1)
    return count - count % scale


def at_least(count: int, noun: str) -> str:
    """A growing count, worded so that it seldom changes while somebody is reading it."""
    return f"{'over ' * (rounded_down(count) < count)}{counted(rounded_down(count), noun)}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def figure(value: float) -> str:
    """To three significant figures, with a true minus sign."""
    text = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return text.replace("-", "−", value < 0)


def percent(share: float) -> str:
    return "under 1%" if 0 < share < 0.01 else f"{share:.0%}"
