"""Splits a map's lines into cells: at delimiters, at spaces, or tile by tile."""

import csv
import re

from rlcore.worlds.reading.blanks import leading_blanks, reach, settle_blanks
from rlcore.worlds.reading.numbers import refuse_unsigned
from rlcore.worlds.reading.spelling import Grid, is_one_cell, only_tiles, split_tiles, writes_floor
from rlcore.worlds.tiles import WALL, aligned, check_size


def split_cells(lines: list[str], *, exact: bool = False) -> Grid:
    """The map's cells. `exact` lines were quoted, so that every blank in them is meant."""
    if _slashes_end_rows(lines):
        lines = [row for line in lines for row in _split_at_slashes(line)]
    delimiter = _delimiter("\n".join(lines))
    if delimiter is None:
        return _text_cells(lines, exact)
    if delimiter == "|" and all(re.fullmatch(r" *(?:\|.*\| *)?", line) for line in lines):
        lines, exact = [line.strip()[1:-1] for line in lines if line.strip()], True
        if "|" not in "".join(lines) and _without_rule(lines) == lines:
            return _text_cells(lines, exact)  # the bars only frame the rows
    lines = [line.strip(" ") for line in _without_rule(lines)]  # spaces alone make no row
    table = [next(csv.reader([line], delimiter=delimiter)) for line in lines]
    filled = [[cell for cell in row if cell.strip()] for row in table if "".join(row).strip()]
    cells = [cell for row in filled for cell in row]
    rows_in_cells = 2 * sum(not is_one_cell(_bare(cell)) for cell in cells[:9]) > len(cells[:9])
    if rows_in_cells and (len(filled) == len(cells) or (len(filled) == 1 < len(table[0]))):
        return _text_cells(cells, exact)
    grid = [[_bare(cell) for cell in row] for row in table]
    return grid if exact else settle_blanks(grid, in_table=True)


def _slashes_end_rows(lines: list[str]) -> bool:
    """Among other line ends a slash may be a typo, which blank floor would pad out in silence."""
    slashed = [line for line in lines if "/" in line]
    *earlier, _ = [line.rstrip() for line in lines if line.strip()] or [""]
    return all(line.endswith("/") for line in earlier) or writes_floor([*map(split_tiles, slashed)])


def _split_at_slashes(line: str) -> list[str]:
    """A slash ends a row, unless it makes a fraction."""
    if "/" not in line:
        return [line]
    padded = line.count("/") == line.count(" / ") and not re.search("  /|/  ", line)
    return re.split(" / " if padded else r"(?<!\d)/|/(?!\d)", line.removesuffix("/"))


def _delimiter(text: str) -> str | None:
    """A tab that only indents is no delimiter, and nor is the comma in +0,5."""
    for delimiter in ";|":
        if delimiter in text:
            return delimiter
    if re.search(r"(?<!\d),|,(?!\d)", text) and not re.search(r"[^\s,]\t+[^\s,]", text):
        return ","
    return "\t" if "\t" in text else "," if text.lstrip().startswith('"') else None


def _without_rule(lines: list[str]) -> list[str]:
    """A Markdown table has a rule under its first line, which is a row unless it is empty."""
    if len(lines) > 1 and "-" in lines[1] and not lines[1].strip("-:| "):
        return lines[2:] if not lines[0].strip("| ") else [lines[0], *lines[2:]]
    return lines


def _bare(cell: str) -> str:
    """A cell without Markdown's emphasis and escapes, or the marks that keep +1 as text."""
    return cell.strip().strip("\"'`*=\\").strip() or cell.strip().strip("\"'").strip()


def _text_cells(lines: list[str], exact: bool) -> Grid:
    check_size(2, sum(1 for line in lines if line.strip()) or 1)
    words = [line.split() for line in lines if line.strip()]
    if len(words) == 1 and _are_whole_rows(words[0]):
        return [split_tiles(row) for row in words[0]]
    grid = [[cell.strip() for cell in split_tiles(line)] for line in lines]
    if _spaces_separate(lines, words, grid, exact):
        return words
    grid = grid if exact else _without_indents(grid)
    refuse_unsigned(grid)
    return grid


def _without_indents(grid: Grid) -> Grid:
    stripped = [row[leading_blanks(row) : reach(row)] for row in grid if any(row)]
    walled = all(row[0] == row[-1] == WALL for row in stripped)
    if not _is_even(grid) and _is_even(stripped) and (walled or writes_floor(grid)):
        return stripped  # only the indentation was uneven
    return settle_blanks(grid, in_table=False)


def _are_whole_rows(words: list[str]) -> bool:
    """Chat programs join lines with spaces: "SFFF FHFH FFFH HFFG"."""
    rows = [split_tiles(word) for word in words]
    alike = len(rows) > 2 and len(rows[0]) > 2 and _is_even(rows)
    return alike and writes_floor(rows) and only_tiles(words[0])


def _spaces_separate(lines: list[str], words: Grid, grid: Grid, exact: bool) -> bool:
    """Whether spaces stand between the tiles, rather than for floor."""
    distinct = {word for row in words for word in row}
    if long := [word for word in distinct if not is_one_cell(word)]:
        # A word among spaced tiles is a typo, which should be reported whole.
        return len(words[0]) > 1 and _is_even(words) and not any(map(only_tiles, long))
    if any(word[0].isdigit() for word in distinct):
        return True  # an unsigned number cannot be part of a compact row
    if not exact:
        lines = "\n".join(line.rstrip() for line in lines if line).strip("\n").split("\n")
    indents = {len(line) - len(line.lstrip()) for line in lines}
    shown = lines if exact else [line[min(indents) :] for line in lines]
    if shown == [" ".join(row) for row in words] or (_is_even(words) and shown == aligned(words)):
        return True
    # Where floor is written out, wider gaps only line up the columns.
    return writes_floor(words) and _is_even(words) and not (len(indents) > 1 and _is_even(grid))


def _is_even(grid: Grid) -> bool:
    return len({len(row) for row in grid if row}) == 1
