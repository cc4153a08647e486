"""Numbers without a sign: exits whose + a spreadsheet dropped, or something else."""

from string import ascii_uppercase

from rlcore.errors import InputError
from rlcore.worlds.reading.spelling import Grid
from rlcore.worlds.tiles import WALL, place


def without_headings(grid: Grid) -> Grid:
    """Drop a first row and column that count 0, 1, 2 or A, B, C, or that both count 1, 2, 3."""
    if len(grid) < 2 or not all(grid):
        return grid
    across = _count(grid[0] if grid[0][0] else grid[0][1:])
    down = _count([row[0] for row in grid[1 if across else 0 :]])
    if across and not grid[0][0] and not down:
        across = "1"  # with no headings down the side, the empty corner may be floor
    if {across, down} == {"1", None}:
        raise InputError(
            f"The first {'row' if across else 'column'} counts upwards, so it could be headings "
            "or exits. Delete it, or write the exits as +1, +2, …"
        )
    return [row[1 if down else 0 :] for row in grid[1 if across else 0 :]]


def _count(cells: list[str]) -> str | None:
    """The first of these cells, if there are several and they count upwards from 0, 1 or A."""
    size = len(cells)
    counts = [[str(first + step) for step in range(size)] for first in (0, 1)]
    counts.append(list(ascii_uppercase[:size]))
    return cells[0] if size > 1 and cells in counts else None


def refuse_unsigned(grid: Grid) -> None:
    """In a compact row only the sign shows where an exit begins: is 10 one exit, or two?"""
    if digits := {cell for cell in set().union(*grid) if cell.isdecimal()}:
        x, y, cell = next(found for found in _numbers(grid) if found[2] in digits)
        raise InputError(f'{place(x, y)}: "{cell}" needs a sign to be an exit, as in +{cell}.')


def refuse_bits(grid: Grid) -> None:
    """Many programs draw mazes in 0 and 1, with either as the wall. Those are not exits."""
    if any(WALL in row for row in grid):
        return
    numbers = _numbers(grid)
    values = {cell for *_, cell in numbers}
    has_goal = any("G" in row or "g" in row for row in grid)
    if len(numbers) > 1 and values <= {"0", "1"} and (has_goal or "0" in values):
        x, y, cell = numbers[0]
        raise InputError(
            f"{place(x, y)}: {cell} could be floor, a wall or an exit. "
            f"Write . for floor, # for a wall, and +{cell} for an exit."
        )


def _numbers(grid: Grid) -> list[tuple[int, int, str]]:
    """Each cell that starts with a digit, after its x and y."""
    cells = ((x, y, cell) for y, row in enumerate(grid) for x, cell in enumerate(row))
    return [(x, y, cell) for x, y, cell in cells if cell[:1].isdecimal()]
