"""The shape of a diagnosis, and the wording and round numbers that they share."""

from math import floor, log10
from typing import Any, NamedTuple, TypedDict

from rlcore.learning.settings import Settings, write_settings
from rlcore.worlds.tiles import HOLE, WALL, Cell, Map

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


class Fix(NamedTuple):
    """One part of a cure."""

    words: str
    values: dict[str, Any]


def cure(now: Settings, *fixes: Fix, reset: bool = True) -> Cure:
    """Its label names each fix that changes something. If none does, the cure is the reset."""
    words: list[str] = []
    changes: dict[str, Any] = {}
    for fix in fixes:
        if changed := {n: value for n, value in fix.values.items() if value != getattr(now, n)}:
            words.append(fix.words)
            changes |= changed
    *others, last = words or ["start afresh"]
    label = f"{', '.join(others)} and {last}" if others else last
    return Cure(label=label[0].upper() + label[1:], settings=write_settings(changes), reset=reset)


def raise_gamma(gamma: float) -> Fix:
    return Fix(f"raise γ to {gamma}", {"gamma": gamma})


def allow_steps(steps: float) -> Fix:
    """A round step limit of at least this many."""
    scale: int = 10 ** floor(log10(steps))
    cap = min(_LONGEST_CAP, next(n * scale for n in (1, 2, 5, 10) if n * scale >= steps))
    return Fix(f"allow {cap:,} steps", {"max_steps": cap})


def retile(words: str, grid: Map, cells: list[Cell], tile: str) -> Fix:
    return Fix(words, {"map": Map(grid.rows_with(dict.fromkeys(cells, tile)))})


def fence_holes(grid: Map) -> Fix:
    return retile("fence off the holes", grid, grid.find(HOLE), WALL)


RANDOM_TIES = Fix("break ties at random", {"ties": "random"})
FREE_STEPS = Fix("make steps free", {"step_reward": 0.0})
FIRM_GROUND = Fix("stop the slipping", {"slip": 0.0})
QUIET = Fix("stop the noise", {"noise": 0.0})
RAISE_ALPHA = Fix("set α to 0.5", {"alpha": 0.5, "alpha_decay": 1.0})
LOWER_EPSILON = Fix("lower ε", {"epsilon": 0.1, "epsilon_decay": 1.0})
FAR_SIGHTED = (0.9, 0.99, 0.999)
"""The values of γ that a cure may try."""


def rounded_down(count: int) -> int:
    """To one significant figure, so that a message seldom changes while it is being read."""
    scale: int = 10 ** (len(str(count)) - 1)
    return count - count % scale


def figure(value: float) -> str:
    """To three significant figures, with a true minus sign."""
    text = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return text.replace("-", "−", value < 0)


def percent(share: float) -> str:
    return "under 1%" if 0 < share < 0.01 else f"{share:.0%}"
