"""The editor's moves. Each gives a new Map, or says in a learner's words why it cannot."""

from collections.abc import Iterable

from rlcore.errors import InputError
from rlcore.worlds.mazes import generate
from rlcore.worlds.tiles import (
    DOORS,
    FLOOR,
    GOAL,
    KEYS,
    START,
    WALL,
    Map,
    check_size,
    exit_reward,
    is_finish,
    key_for,
    read_tile,
)

__all__ = ["generate", "move", "paint", "resize"]

Cell = tuple[int, int]


def paint(board: Map, cells: Iterable[Cell], tile: str) -> Map:
    """Put a tile, as typed, on the cells of one drag. Walls go round starts and goals."""
    tile = read_tile(tile)
    under = {(x, y): _tile_at(board, (x, y)) for x, y in cells}
    changes = {
        cell: tile for cell, old in under.items() if tile != WALL or old not in (START, GOAL)
    }
    if under and not changes:
        name = "start" if START in under.values() else "goal"
        raise InputError(f"A wall cannot cover the {name}. Drag the {name} somewhere else first.")
    rows = _changed(board, changes)
    left: set[str] = set().union(*rows)
    if START not in left:
        raise InputError("The agent needs a start. Drag it somewhere else, or add another first.")
    if not any(map(is_finish, left)):
        raise InputError("The agent needs a goal. Drag it somewhere else, or add another first.")
    keyless = [door for door in DOORS if key_for(door) not in left]
    if changes and tile in keyless:
        raise InputError(f"Door {tile} needs its key. Put {key_for(tile)} on another cell first.")
    return Map([FLOOR if tile in keyless else tile for tile in row] for row in rows)


def move(board: Map, source: Cell, target: Cell) -> Map:
    """Drag a tile onto floor or wall, and leave floor behind."""
    tile, under = _tile_at(board, source), _tile_at(board, target)
    if source == target:
        return board
    if tile == FLOOR:
        raise InputError("There is nothing on that cell to move.")
    if under not in (FLOOR, WALL):
        raise InputError("That cell is taken. Drop it on floor or on a wall.")
    return Map(_changed(board, {source: FLOOR, target: tile}))


def resize(board: Map, width: int, height: int) -> Map:
    """Cut or add floor at the right and bottom. Starts, goals and keys move in to stay."""
    check_size(width, height)
    rows = [[*row, *[FLOOR] * width][:width] for row in board.rows[:height]]
    rows += [[FLOOR] * width for _ in range(height - len(rows))]
    for cell, tile in _to_rescue(board, set().union(*rows)):
        x, y = _nearest_free(rows, cell)
        rows[y][x] = tile
    return Map(rows)


def _tile_at(board: Map, cell: Cell) -> str:
    x, y = cell
    if not (0 <= x < board.width and 0 <= y < board.height):
        raise InputError("That cell is outside the map.")
    return board.rows[y][x]


def _changed(board: Map, changes: dict[Cell, str]) -> list[list[str]]:
    rows = [list(row) for row in board.rows]
    for (x, y), tile in changes.items():
        rows[y][x] = tile
    return rows


def _to_rescue(board: Map, kept: set[str]) -> list[tuple[Cell, str]]:
    """One copy of each tile that the map relies on and a cut would lose."""
    tiles: set[str] = set().union(*board.rows)
    exits = sorted(tile for tile in tiles if exit_reward(tile) is not None)
    finish = GOAL if GOAL in tiles else max(exits, key=float)
    lost = [tile for tile in (START, finish, *board.keys) if tile not in kept]
    return [(board.find(tile)[0], tile) for tile in lost]


def _nearest_free(rows: list[list[str]], origin: Cell) -> Cell:
    """The nearest floor; failing that a wall, and then any tile that the map can do without."""
    tiles = [tile for row in rows for tile in row]
    best_exit = max((t for t in tiles if exit_reward(t) is not None), key=float, default=GOAL)
    needed = {t for t in (START, GOAL if GOAL in tiles else best_exit, *KEYS) if tiles.count(t) < 2}
    choices = [
        (tile != FLOOR, tile != WALL, abs(x - origin[0]) + abs(y - origin[1]), y, x)
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile not in needed
    ]
    if not choices:
        raise InputError("That is too small to hold the start, the goal and the keys.")
    *_, y, x = min(choices)
    return x, y
