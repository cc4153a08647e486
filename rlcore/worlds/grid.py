"""Compiles a map and the rules for moving on it into a World."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from rlcore.worlds.tiles import CLIFF, DOOR, GOAL, HOLE, START, WALL, Map, exit_reward, key_for
from rlcore.worlds.world import Moves, Outcome, World

COMPASS = "NESW"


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


def turned(heading: str, turn: int) -> str:
    """The heading after this many quarter turns to the right."""
    return COMPASS[(COMPASS.index(heading) + turn) % 4]


def grid_world(grid: Map, rules: Rules) -> World:
    tiles = tuple(chain.from_iterable(grid.rows))
    starts = tuple(cell for cell, tile in enumerate(tiles) if tile == START)
    layers = range(1 << len(grid.keys))
    moves = tuple(
        chain.from_iterable(_layer_moves(grid, tiles, rules, layer, starts[0]) for layer in layers)
    )
    return World(
        moves=moves,
        actions=(tuple(rules.order),) * len(moves),
        starts=starts,
        width=grid.width,
        tiles=tiles,
        keys=grid.keys,
        wind=rules.wind[: grid.width],
    )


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


def _layer_moves(
    grid: Map, tiles: tuple[str, ...], rules: Rules, layer: int, home: int
) -> Iterator[Moves]:
    """The moves of one layer. It works a whole column of the table at a time, for speed."""
    effects = {tile: _effect(tile, grid.keys, layer, rules) for tile in set(tiles)}
    cells = [effects[tile] for tile in tiles]
    landings = _landings([effect.blocks for effect in cells], grid.width, rules.wind)

    # Right, straight on, left: Gymnasium's order. Every way into a cell shares its Outcome.
    chances = {1: rules.slip / 2, 0: 1 - rules.slip, -1: rules.slip / 2}
    arrivals = {
        turn: [
            Outcome(
                chance,
                (layer | gains) * len(cells) + (home if falls else cell),
                reward,
                rules.noise,
                ends,
                success,
                turn,
            )
            for cell, (reward, ends, success, _, gains, falls) in enumerate(cells)
        ]
        for turn, chance in chances.items()
        if chance > 0
    }

    def outcomes(action: str) -> Iterator[tuple[Outcome, ...]]:
        ways = (map(by.__getitem__, landings[turned(action, t)]) for t, by in arrivals.items())
        return zip(*ways, strict=True)

    rests = {tile for tile, effect in effects.items() if effect.rests}
    rows = zip(*map(outcomes, rules.order), strict=True)
    return (moves if tile in rests else () for tile, moves in zip(tiles, rows, strict=True))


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
