"""Removes what documents put round each row: bullets, numbering, drawn borders and remarks."""

import re

from rlcore.worlds.reading.spelling import WIDE, has_both_ends, only_tiles

_BORDER = r" *+[+┌├└╔╠╚╭╰][-=+─═┬┼┴╦╬╩]{2,}[+┐┤┘╗╣╝╮╯] *"
_MARK = r"(?:[(#]|<-|←|//)"  # which opens a remark
_REMARK = rf"(?!# +[.#FSGHCKD+-][\d.]* ){_MARK}"  # in a spaced row, a hash before a tile is a wall
_SPACED = rf"\S++(?: (?!{_REMARK})\S++)*+(?= ++{_REMARK})"
_COMPACT = rf"(?!(?:{WIDE}) )\S\S++"
_WORD = r"(?i:[^\W\d_fsghckd][^\W\d_]{2})"

# Each matches a whole line, and names the row within it.
_TRIMMED = (
    r" *+[-*•◦] (?P<row>.+)",
    r" *+(?:[Rr]ow )?\d{1,3}[.):] +(?P<row>\S\S++.*)",
    rf"(?P<row> *+(?:{_SPACED}|{_COMPACT})) ++{_MARK}.*{_WORD}.*",
    r" *+[({](?P<row>.+)[)}],? *",
)


def without_trimmings(lines: list[str]) -> list[str]:
    """A trimming counts only if it is on every row, so that one odd row is still reported."""
    unframed = (re.sub("[│║]", "|", line) for line in lines if not re.fullmatch(_BORDER, line))
    lines = list(unframed)
    for pattern in _TRIMMED:
        rows = [found["row"] if (found := re.fullmatch(pattern, line)) else None for line in lines]
        trimmed = [row for row in rows if row and only_tiles(row)]
        bare = [line for line, row in zip(lines, rows, strict=True) if not row and only_tiles(line)]
        if not bare and has_both_ends("".join(trimmed)):
            lines = [row or line for row, line in zip(rows, lines, strict=True)]
    return lines
