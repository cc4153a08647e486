"""Decides which blank cells are floor, and which only surround the map."""

from rlcore.errors import InputError
from rlcore.worlds.reading.spelling import Grid, writes_floor
from rlcore.worlds.tiles import WALL, check_size


def settle_blanks(grid: Grid, *, in_table: bool) -> Grid:
    """Cut the grid down to the box that holds its tiles. The blanks that remain are floor."""
    filled = [y for y, row in enumerate(grid) if any(row)]
    if not filled:
        return []
    top, bottom = filled[0], filled[-1] + 1
    left = min(leading_blanks(grid[y]) for y in filled)
    right = max(reach(grid[y]) for y in filled)
    check_size(max(right - left, 2), len(filled))
    even = len({len(grid[y]) for y in filled}) == 1
    written = writes_floor(grid)

    def cut(row: list[str]) -> list[str]:
        stray_spaces = written and not even and len(row) > right
        return row[left : reach(row) if stray_spaces else right]

    box = [cut(grid[y]) for y in filled]
    has_blanks = not all(map(all, box))
    if not has_blanks and (written or not in_table):
        return box

    edges = {
        "above": box[0],
        "below": box[-1],
        "to the left of": [row[0] for row in box],
        "to the right of": [row[-1] for row in box],
    }
    walled = {side for side, edge in edges.items() if set(edge) == {WALL}}
    width = len(grid[top])
    margins = {
        "above": top > 0 and len(grid[top - 1]) == width,
        "below": bottom < len(grid) and len(grid[bottom]) == width,
        "to the left of": in_table and left > 0,
        "to the right of": even and width > right and (in_table or len(box) > 1),
    }
    for side, is_empty in margins.items():
        if is_empty and side not in walled:
            raise InputError(
                f"The empty cells {side} the map could be floor or a margin. "
                "Put a . in the outermost to keep them, or delete them."
            )

    if not {"to the left of", "to the right of"} <= walled:
        box = _with_empty_rows([cut(row) for row in grid[top:bottom]], in_table or written)
    if written or {"above", "below"} <= walled:
        return box
    return [row + [""] * (right - left - len(row)) for row in box]  # editors trim trailing blanks


def _with_empty_rows(rows: Grid, lines_are_spacing: bool) -> Grid:
    """A row of blanks is floor. A line with nothing at all may be one that an editor trimmed."""
    if [] in rows and not lines_are_spacing:
        raise InputError(
            f"Row {rows.index([]) + 1} is empty, and could be floor or a gap between lines. "
            "Fill it with dots, or delete it."
        )
    return [row for row in rows if row]


def leading_blanks(row: list[str]) -> int:
    return next((x for x, cell in enumerate(row) if cell), len(row))


def reach(row: list[str]) -> int:
    """The length of a row without its trailing blanks."""
    return len(row) - leading_blanks(row[::-1])
