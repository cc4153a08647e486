"""Reads a map as people really paste it: from source code, a chat or a spreadsheet."""

import re

from rlcore.errors import InputError
from rlcore.typed import plain, quoted
from rlcore.worlds.reading.cells import split_cells
from rlcore.worlds.reading.numbers import refuse_bits, without_headings
from rlcore.worlds.reading.source import find_listing
from rlcore.worlds.reading.spelling import Grid, far_too_big
from rlcore.worlds.reading.titles import without_titles
from rlcore.worlds.reading.trimmings import without_trimmings
from rlcore.worlds.tiles import FLOOR, Map, check_size, place, read_tile

MAX_TEXT = 1_000_000

# Generous room for titles and margins, which still bounds the work that junk can cause.
_MAX_LINES = 2_000
_MAX_CHARACTERS = 300_000


def read_map(text: str) -> Map:
    """The map that a text spells. Raises InputError with the cause if it is wrong or in doubt."""
    if len(text) > MAX_TEXT or len(text.encode(errors="replace")) > MAX_TEXT:
        raise InputError("This text is too long to be a map: the limit is 1 MB.")
    if text.startswith("PK\x03\x04"):  # a zip archive, as .xlsx, .ods and .docx files are
        raise InputError("This file is not plain text. Save it as CSV, or copy and paste the map.")
    if is_file_name(text):
        raise InputError(f"{quoted(text, 60)} is a file's name. Give the text that is in it.")
    grid = _cells(_unwrapped(plain(text)))
    if not any(map(any, grid)):
        raise InputError("There is no map here. Write rows of tiles, such as S.. and .#G")
    grid = without_headings(grid)
    check_size(max(2, *map(len, grid)), len(grid))
    refuse_bits(grid)
    return Map(_tiles(grid))


def is_file_name(text: str) -> bool:
    return bool(re.fullmatch(r".{1,255}\.(?i:txt|[ct]sv|json|py|md|map|xlsx?|ods)", text))


def _unwrapped(text: str) -> str:
    """The text with plain line ends, out of a reply's quote marks and its code fences."""
    text = "\n".join(text.replace("\r\r\n", "\n").removesuffix("\x1a").splitlines())
    if ">>> " in text:
        text = re.sub(r"(?m)^\.\.\. ", "", text)  # Python's prompt for a further line
    text = re.sub(r"(?m)^ *+(?:> ?)+|\x1b\[[\d;]*m", "", text)  # and a terminal's colours
    # The word after a fence names a language, unless it is all tiles and so the first row.
    parts = re.split(
        r"(?:`{3,}|~{3,}+(?=\w* *$))(?:(?![fsghckd]+$)[a-z]+ *$)?", text, flags=re.MULTILINE
    )
    return "\n".join(parts[1::2] if len(parts) > 2 else parts)


def _cells(text: str) -> Grid:
    listing = find_listing(text)
    if listing is None:
        lines = _lines(re.sub(r"(?:\\|<br ?/?>)\n|<br ?/?>", "\n", text))  # Markdown's and HTML's
        return split_cells(without_titles(without_trimmings(lines)))
    if listing.of_cells:
        return [[cell.strip() for cell in row] for row in listing.groups]
    items = [_lines(item) for group in listing.groups for item in group]
    if len(items) == 1 and len(items[0]) > 1:
        return split_cells(without_titles(items[0]))
    rows = _bounded([line for lines in items for line in lines if line])
    return split_cells(rows if listing.in_brackets else without_titles(rows), exact=True)


def _lines(text: str) -> list[str]:
    """Split at line ends, whether real or written as a string's escapes."""
    for escape, meaning in (("\\\n", ""), (r"\r", ""), (r"\n", "\n"), (r"\t", "\t"), (r"\/", "/")):
        text = text.replace(escape, meaning)
    return _bounded(text.strip("\n").split("\n"))


def _bounded(lines: list[str]) -> list[str]:
    slashes = sum(line.count("/") for line in lines)
    if len(lines) + slashes > _MAX_LINES or sum(map(len, lines)) > _MAX_CHARACTERS:
        raise far_too_big()
    return lines


def _tiles(grid: Grid) -> Grid:
    """Each cell's tile. A spelling is read once, however often it occurs."""
    known = {"": FLOOR}
    for y, row in enumerate(grid):
        for cell in dict.fromkeys(row):
            if cell not in known:
                try:
                    known[cell] = read_tile(cell)
                except InputError as error:
                    worded = y in (0, len(grid) - 1) and re.search(r"[^\W\d]{3}", "".join(row))
                    hint = " If this line is a title, remove it." if worded else ""
                    raise InputError(f"{place(row.index(cell), y)}: {error}{hint}") from None
    return [[known[cell] for cell in row] for row in grid]
