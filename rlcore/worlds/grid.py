"""Compiles a map and the rules for moving on it into a World."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from rlcore.worlds.tiles import CLIFF, DOOR, GOAL, HOLE, START, WALL, Map, exit_reward, key_for
from rlcore.worlds.world import Moves, Outcome, World

COMPASS = "NESW"

_BAND_CELLS = 1000
_BANDS_KEPT = 256  # the largest world has 160


class Rules(NamedTuple):
    """The settings of the same names."""

    order: str
    step_reward: float
    goal_reward: float
    cliff_reward: float
    slip: float
    noise: float
    wind: tuple[int, ...]


class _Effect(NamedTuple):
    """What entering a tile does, for an agent holding certain keys."""

    reward: float
    ends: bool = False
    success: bool = False
    blocks: bool = False
    gains: int = 0  # the bit of a key that is picked up
    falls: bool = False

    @property
    def rests(self) -> bool:
        """Whether the agent can be found on this tile, about to move."""
        return not (self.ends or self.blocks or self.gains or self.falls)


class _Band(NamedTuple):
    """Some rows of a map, with all that their moves depend on."""

    tiles: tuple[str, ...]  # of these rows, and of those that a move from them can reach
    first: int  # the cell of `tiles[0]`
    own: range  # the part of `tiles` that is these rows
    width: int
    area: int  # of the whole map
    keys: tuple[str, ...]
    home: int  # where a cliff leads


def turned(heading: str, turn: int) -> str:
    """The heading after this many quarter turns to the right."""
    return COMPASS[(COMPASS.index(heading) + turn) % 4]


def grid_world(grid: Map, rules: Rules) -> World:
    tiles = tuple(chain.from_iterable(grid.rows))
    starts = tuple(cell for cell, tile in enumerate(tiles) if tile == START)
    bands = list(_bands(grid, tiles, starts[0], max(rules.wind, default=0)))
    with _collector_paused():
        layers = range(1 << len(grid.keys))
        parts = [_band_moves(band, rules, layer) for layer in layers for band in bands]
    moves = tuple(chain.from_iterable(parts))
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


def _bands(grid: Map, tiles: tuple[str, ...], home: int, gusts: int) -> Iterator[_Band]:
    """A big map is compiled in bands, so that an edit redoes only those that it touches."""
    width, area = grid.width, len(tiles)
    size = _BAND_CELLS // width * width
    for start in range(0, area, size):
        first, stop = max(0, start - (1 + gusts) * width), min(area, start + size)
        own = range(start - first, stop - first)
        yield _Band(tiles[first : stop + width], first, own, width, area, grid.keys, home)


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


@lru_cache(maxsize=_BANDS_KEPT)
def _band_moves(band: _Band, rules: Rules, layer: int) -> tuple[Moves, ...]:
    """A band's moves in one layer. It works a whole column of the table at a time, for speed."""
    tiles, first, own, width, area, keys, home = band
    effects = {tile: _effect(tile, keys, layer, rules) for tile in set(tiles)}
    cells = [effects[tile] for tile in tiles]
    landings = _landings([effect.blocks for effect in cells], width, rules.wind)

    # Right, straight on, left: Gymnasium's order. Every way into a cell shares its Outcome.
    chances = {1: rules.slip / 2, 0: 1 - rules.slip, -1: rules.slip / 2}
    arrivals = {
        turn: [
            Outcome(
                chance,
                (layer | gains) * area + (home if falls else cell),
                reward,
                rules.noise,
                ends,
                success,
                turn,
            )
            for cell, (reward, ends, success, _, gains, falls) in enumerate(cells, first)
        ]
        for turn, chance in chances.items()
        if chance > 0
    }

    def outcomes(action: str) -> Iterator[tuple[Outcome, ...]]:
        ways = (map(by.__getitem__, landings[turned(action, t)]) for t, by in arrivals.items())
        return zip(*ways, strict=True)

    rests = {tile for tile, effect in effects.items() if effect.rests}
    rows = zip(*map(outcomes, rules.order), strict=True)
    ours = islice(zip(tiles, rows, strict=True), own.start, own.stop)
    return tuple([moves if tile in rests else () for tile, moves in ours])


def _landings(blocked: list[bool], width: int, wind: tuple[int, ...]) -> dict[str, list[int]]:
    """For each heading, the cell where a move from each cell stops."""
    cells = list(range(len(blocked)))
    east, west = [*cells[1:], 0], [0, *cells[:-1]]
    east[width - 1 :: width], west[::width] = cells[width - 1 :: width], cells[::width]
    neighbours = {
        "N": cells[:width] + cells[:-width],
        "E": east,
        "S": cells[width:] + cells[-width:],
        "W": west,
    }
    calm = {
        heading: [cell if blocked[to] else to for cell, to in enumerate(targets)]
        for heading, targets in neighbours.items()
    }
    if not any(wind):
        return calm

    def blown(cell: int, heading: str) -> int:
        gusts = wind[cell % width] if cell % width < len(wind) else 0
        if heading == "S" and gusts:
            gusts -= 1  # the move cancels one gust, even on the bottom row
        else:
            cell = calm[heading][cell]
        for _ in range(gusts):
            cell = calm["N"][cell]
        return cell

    return {heading: [blown(cell, heading) for cell in cells] for heading in COMPASS}
