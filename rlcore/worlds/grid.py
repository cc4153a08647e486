"""Compiles a map and the rules for moving on it into a World.

Each row is compiled by itself and remembered, so an edit redoes only the rows that can feel it.
"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from rlcore.worlds.tiles import (
    CLIFF,
    DOOR,
    GOAL,
    HOLE,
    MAX_SIDE,
    START,
    WALL,
    Map,
    Row,
    exit_reward,
    key_for,
)
from rlcore.worlds.world import Moves, Outcome, World

COMPASS = "NESW"

_ROWS_KEPT = 2 * MAX_SIDE


class Rules(NamedTuple):
    """The settings of the same names."""

    order: str
    step_reward: float
    goal_reward: float
    cliff_reward: float
    slip: float
    noise: float
    wind: tuple[int, ...]


class _Whole(NamedTuple):
    """All that a row needs to know of the whole map."""

    rules: Rules
    area: int
    keys: tuple[str, ...]
    home: int  # where a cliff leads


class _Effect(NamedTuple):
    """What entering a tile does, for an agent holding certain keys."""

    reward: float
    ends: bool = False
    success: bool = False
    blocks: bool = False
    gains: int = 0  # the bit of a key that is picked up
    falls: bool = False


class _Strip(NamedTuple):
    """One row in one layer."""

    arrivals: dict[int, list[Outcome | None]]
    """By turn and x, the Outcome that every way into a cell shares. None where it is blocked."""
    resting: list[int]
    """Each x at which the agent can be found, about to move."""


def turned(heading: str, turn: int) -> str:
    """The heading after this many quarter turns to the right."""
    return COMPASS[(COMPASS.index(heading) + turn) % 4]


def grid_world(grid: Map, rules: Rules) -> World:
    tiles = tuple(chain.from_iterable(grid.rows))
    starts = tuple(y * grid.width + x for x, y in grid.find(START))
    whole = _Whole(rules, len(tiles), grid.keys, starts[0])
    reach = 1 + max(rules.wind, default=0)  # northwards
    with _collector_paused():
        rows = [
            _row_moves(grid.rows[max(0, y - reach) : y + 2], max(0, y - reach), y, whole)
            for y in range(grid.height)
        ]
    moves = tuple(chain.from_iterable(chain.from_iterable(zip(*rows, strict=True))))
    return World(
        moves=moves,
        actions=(tuple(rules.order),) * len(moves),
        starts=starts,
        width=grid.width,
        tiles=tiles,
        keys=grid.keys,
        wind=rules.wind[: grid.width],
    )


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A table has no cycles, yet searching a big one for them takes longer than making it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@lru_cache(maxsize=_ROWS_KEPT)
def _row_moves(near: tuple[Row, ...], top: int, y: int, whole: _Whole) -> list[list[Moves]]:
    """Row y's moves, by layer and x. `near` is the rows that they can reach, from row `top`."""
    layers = zip(*(_strips(row, at, whole) for at, row in enumerate(near, top)), strict=True)
    return [_moves(strips, y - top, len(near[0]), whole.rules) for strips in layers]


@lru_cache(maxsize=_ROWS_KEPT)
def _strips(row: Row, y: int, whole: _Whole) -> list[_Strip]:
    return [_strip(row, y, whole, layer) for layer in range(1 << len(whole.keys))]


def _strip(row: Row, y: int, whole: _Whole, layer: int) -> _Strip:
    rules, area, keys, home = whole
    effects = {tile: _effect(tile, keys, layer, rules) for tile in set(row)}
    # Right, straight on, left: Gymnasium's order.
    chances = {1: rules.slip / 2, 0: 1 - rules.slip, -1: rules.slip / 2}
    strip = _Strip({turn: [None] * len(row) for turn in chances if chances[turn] > 0}, [])
    ways = [(into, chances[turn], turn) for turn, into in strip.arrivals.items()]
    for x, tile in enumerate(row):
        reward, ends, success, blocks, gains, falls = effects[tile]
        if blocks:
            continue
        state = (layer | gains) * area + (home if falls else y * len(row) + x)
        for into, chance, turn in ways:
            into[x] = Outcome(chance, state, reward, rules.noise, ends, success, turn)
        if not (ends or gains or falls):
            strip.resting.append(x)
    return strip


def _effect(tile: str, keys: tuple[str, ...], layer: int, rules: Rules) -> _Effect:
    if tile == GOAL:
        return _Effect(rules.goal_reward, ends=True, success=True)
    if tile == CLIFF:
        return _Effect(rules.cliff_reward, falls=True)
    if (pays := exit_reward(tile)) is not None:
        return _Effect(pays, ends=True, success=pays > 0)
    missing = {key: 1 << bit for bit, key in enumerate(keys) if not layer >> bit & 1}
    locked = tile.startswith(DOOR) and key_for(tile) in missing
    return _Effect(
        rules.step_reward,
        ends=tile == HOLE,
        blocks=tile == WALL or locked,
        gains=missing.get(tile, 0),
    )


def _moves(strips: Sequence[_Strip], own: int, width: int, rules: Rules) -> list[Moves]:
    """Those of `strips[own]`, by x. It works a whole column of the table at a time, for speed."""
    arrivals = {turn: _framed([s.arrivals[turn] for s in strips]) for turn in strips[own].arrivals}
    resting, stride = strips[own].resting, width + 1
    cells = [(own + 1) * stride + x for x in resting]
    landings = _landings(cells, next(iter(arrivals.values())), stride, rules.wind)

    def outcomes(action: str) -> Iterator[tuple[Outcome, ...]]:
        ways = [map(by.__getitem__, landings[turned(action, t)]) for t, by in arrivals.items()]
        return zip(*ways, strict=True)

    moves: list[Moves] = [()] * width
    for x, each in zip(resting, zip(*map(outcomes, rules.order), strict=True), strict=True):
        moves[x] = each
    return moves


def _framed(rows: list[list[Outcome | None]]) -> list[Any]:
    """Rows end to end, with blocked cells between and around them, so no move meets an edge."""
    edge: list[Outcome | None] = [None] * len(rows[0])
    cells: list[Outcome | None] = []
    for row in (edge, *rows, edge):
        cells += row
        cells.append(None)
    return cells


def _landings(
    cells: list[int], is_open: Sequence[object], stride: int, wind: tuple[int, ...]
) -> dict[str, list[int]]:
    """For each heading, where a move from each of these cells stops."""
    steps = {"N": -stride, "E": 1, "S": stride, "W": -1}
    landings = {
        heading: [cell + step if is_open[cell + step] else cell for cell in cells]
        for heading, step in steps.items()
    }
    for index, cell in enumerate(cells if any(wind) else ()):
        if (x := cell % stride) < len(wind) and wind[x]:
            for heading, stops in landings.items():
                # A move south cancels one gust, even on the bottom row.
                stop, gusts = (cell, wind[x] - 1) if heading == "S" else (stops[index], wind[x])
                while gusts and is_open[stop - stride]:
                    stop, gusts = stop - stride, gusts - 1
                stops[index] = stop
    return landings
