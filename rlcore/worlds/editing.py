"""The editor's moves. Each gives a new Map, or says in a learner's words why it cannot."""

from collections.abc import Iterable

from rlcore.errors import InputError
from rlcore.worlds.tiles import (
    DOORS,
    FLOOR,
    GOAL,
    START,
    WALL,
    Cell,
    Map,
    check_size,
    is_finish,
    key_for,
    read_tile,
)


def paint(board: Map, cells: Iterable[Cell], tile: str) -> Map:
    """Put a tile, as typed, on the cells of one drag. Walls go round starts and goals."""
    tile = read_tile(tile)
    under = {(x, y): _tile_at(board, (x, y)) for x, y in cells}
    spared = _safe_from_walls(board, under) if tile == WALL else ()
    changes = {cell: tile for cell, old in under.items() if old not in spared}
    if under and not changes:
        name = "start" if START in under.values() else "star" if GOAL in under.values() else "exit"
        raise InputError(f"A wall cannot cover the {name}. Drag the {name} somewhere else first.")
    left: set[str] = set().union(*board.rows_with(changes))
    if START not in left:
        raise InputError("The robot needs a start. Drag it somewhere else, or add another first.")
    if not any(map(is_finish, left)):
        raise InputError("The robot needs a star. Drag it somewhere else, or add another first.")
    keyless = [door for door in DOORS if key_for(door) not in left]
    if changes and tile in keyless:
        raise InputError(f"Door {tile} needs its key. Put {key_for(tile)} on another cell first.")
    orphans = board.find(*keyless) if left.intersection(keyless) else []
    return Map(board.rows_with(dict.fromkeys(orphans, FLOOR) | changes))


def move(board: Map, source: Cell, target: Cell) -> Map:
    """Drag a tile onto floor or wall, and leave floor behind."""
    tile, under = _tile_at(board, source), _tile_at(board, target)
    if source == target:
        return board
    if tile == FLOOR:
        raise InputError("There is nothing on that cell to move.")
    if under not in (FLOOR, WALL):
        raise InputError("That cell is taken. Drop it on floor or on a wall.")
    return Map(board.rows_with({source: FLOOR, target: tile}))


def resize(board: Map, width: int, height: int) -> Map:
    """Cut or add floor at the right and bottom. Starts, goals and keys move in to stay."""
    check_size(width, height)
    rows = [[*row, *[FLOOR] * width][:width] for row in board.rows[:height]]
    rows += [[FLOOR] * width for _ in range(height - len(rows))]
    essentials = _essentials(board)
    for tile in essentials:
        if not any(tile in row for row in rows):
            x, y = _nearest_free(rows, board.find(tile)[0], essentials)
            rows[y][x] = tile
    return Map(rows)


def _tile_at(board: Map, cell: Cell) -> str:
    x, y = cell
    if not (0 <= x < board.width and 0 <= y < board.height):
        raise InputError("That cell is outside the map.")
    return board.rows[y][x]


def _safe_from_walls(board: Map, under: dict[Cell, str]) -> set[str]:
    """Starts and goals; and exits too, if the drag would cover every way to finish."""
    finishes = set(filter(is_finish, board.tile_set))
    if GOAL in finishes or not all(cell in under for cell in board.find(*finishes)):
        return {START, GOAL}
    return {START, *finishes}


def _essentials(board: Map) -> list[str]:
    """What a resized map must hold: a start, a goal or else the best exit, and the keys."""
    finish = GOAL if GOAL in board.tile_set else max(filter(is_finish, board.tile_set), key=float)
    return [START, finish, *board.keys]


def _nearest_free(rows: list[list[str]], origin: Cell, essentials: list[str]) -> Cell:
    """The nearest floor; failing that a wall, and then any tile that the map can do without."""
    taken = {tile for tile in essentials if sum(row.count(tile) for row in rows) == 1}
    choices = [
        (tile != FLOOR, tile != WALL, abs(x - origin[0]) + abs(y - origin[1]), y, x)
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile not in taken
    ]
    if not choices:
        raise InputError("That is too small to hold the start, the star and the keys.")
    *_, y, x = min(choices)
    return x, y
