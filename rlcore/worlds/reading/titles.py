"""Drops the words above and below a map, and never a row that merely has a typo."""

import re
from itertools import dropwhile, takewhile

from rlcore.errors import InputError
from rlcore.typed import quoted
from rlcore.worlds.reading.spelling import (
    has_both_ends,
    is_nearly_tiles,
    is_one_cell,
    only_tiles,
    several_maps,
    split_tiles,
    tally,
)

_TILE_NAMES = r"(?i)\W*(?:floor|wall|start|goal|hole|cliff|key|door)\W*"
_NEVER_A_ROW = r"""(?x) [\[\](){}"'`,;\\]+ | \d+[ ]?[x×][ ]?\d+  # code's brackets, a size, a date
    | \d{4}-\d\d-\d\d | \d\d?[-/.]\d\d?[-/.]\d{4} | \d\d?[/.]\d\d?[/.]\d\d"""
_UNSIGNED = r"""(?<![^\s,;|"'=])\d++(?:\.\d++)?(?![^\s,;|"'])"""


def without_titles(lines: list[str]) -> list[str]:
    """The lines of the map itself. Blank ones stay, unless they set off a title."""
    if not any(map(only_tiles, lines)):
        lines = [_without_label(line) for line in lines]
    judged = _with_signs(lines)
    model = max(dict.fromkeys(judged), key=_likeness, default="").strip()
    top = _title_length(judged, model)
    lines = lines[top : len(lines) - _title_length(judged[top:][::-1], model)]
    _refuse_doubtful_title(lines)
    _refuse_doubtful_title(lines[::-1])
    blocks = "\n".join(lines).strip("\n").split("\n\n")
    if sum(has_both_ends(block) and bool(re.search("[\n/]", block)) for block in blocks) > 1:
        raise several_maps()
    return lines


def _with_signs(lines: list[str]) -> list[str]:
    """Between separators an exit may lack its +, and its row would then pass for a title."""
    signed = [
        line if re.search(r"[^\W\d_]{2}", line) else re.sub(_UNSIGNED, r"+\g<0>", line)
        for line in lines
    ]
    rows = list(filter(only_tiles, signed))
    if any(re.search(r"[\t,;|]", row) for row in rows):
        return signed
    if any(_is_spaced(row) and "S" in row.upper() for row in rows):
        return [new if _is_spaced(new) else old for old, new in zip(lines, signed, strict=True)]
    return lines


def _is_spaced(line: str) -> bool:
    words = line.split()
    return len(words) > 1 and all(map(is_one_cell, words))


def _likeness(line: str) -> int:
    """How like a row a line is."""
    tiles, others = tally(line)
    return tiles - 2 * others


def _without_label(line: str) -> str:
    """A map on one line may follow a label: "Try this: S../..G"."""
    *label, rest = re.split("[:=]", line)
    is_label = re.search(r"(?i)[^\W\d_fsghckd]", "".join(label))  # else the colon is a typo
    return rest.strip() if is_label and only_tiles(rest) and has_both_ends(rest) else line


def _is_blank(line: str) -> bool:
    return not line.strip(' \t,;|"')


def _title_length(lines: list[str], model: str) -> int:
    """How many lines at the top are no part of the map, judged beside its most row-like line."""
    head = list(takewhile(lambda line: _is_blank(line) or _is_title(line.strip(), model), lines))
    if all(map(_is_blank, head)):
        return 0
    below = lines[len(head) : len(head) + 1]
    if below and re.fullmatch(r" *([-=~*_])\1+ *", below[0]):  # the title's underline
        return len(head) + 1
    return len(head)


def _is_title(line: str, model: str) -> bool:
    if re.fullmatch(_NEVER_A_ROW, line):
        return True
    core = re.sub(r"^[#.]+ |(?<=[^\W\d_]{2})\.+$", "", line)  # no heading mark or full stop
    tiles, others = tally(core)
    extra_cells = sum(tally(line)) - sum(tally(model))
    has_word = any(map(_is_word, re.findall(r"[^\W\d_]{2,}", core)))
    mistyped = is_nearly_tiles(core if has_word else line) and extra_cells >= -1
    if not others or mistyped or _holds_row(line, model):
        return False
    if delimiter := next((d for d in "\t;|," if line.count(d) >= model.count(d) > 0), None):
        if re.fullmatch(_TILE_NAMES, line) or any(map(only_tiles, line.split(delimiter))):
            return False
        return has_word or bool(re.search(r"\d[-/:x]\d", line))
    misfit = min(abs(len(line) - len(model)), abs(len(split_tiles(line)) - len(split_tiles(model))))
    if not has_word:
        return 2 * tiles < others and misfit > 1 and extra_cells != 0
    has_marks = bool(re.search("[.#]", core))
    if misfit == 0:  # "Lake" over four columns is a title, and "FOAL" is not
        return not has_marks and tiles + (not core.istitle()) <= others and len(set(core)) > 2
    return tiles <= others or (others > 2 and not has_marks)


def _is_word(letters: str) -> bool:
    """Whether letters could be spoken, as "Maze" can, and "xxx" and "SFxy" cannot."""
    one_case = letters.isupper() or letters[1:] == letters[1:].lower()
    speakable = re.search("[aeiouyAEIOUY]", letters) or not letters.isascii()
    return bool(speakable and one_case and len(set(letters)) > 1)


def _holds_row(line: str, model: str) -> bool:
    """Whether a line is a whole row with a remark before or after it."""
    size, whole_row = len(model), (tally(model)[0], 0)
    ends = [
        (line[:size], line[size : size + 1]),
        (line[-size:], line[-size - 1 : -size]),
        line.partition(" ")[:2],  # exits make rows of unequal length
    ]
    return size > 1 and any(
        re.match(r"[^\w.]", beside) and tally(end) == whole_row for end, beside in ends
    )


def _refuse_doubtful_title(lines: list[str]) -> None:
    """Stop at a first line such as "Chs" or "# CS": all tiles, but unlike the other rows."""
    first, _, below = "\n".join(dropwhile(_is_blank, lines)).partition("\n")
    first, rest = first.strip(" "), [line.strip(" ") for line in below.strip().split("\n")]
    if not re.fullmatch(r"(?:#+ )?[A-Za-z]{2}[A-Za-z\d ]*|\d+(?:[,;\t]{2,})?", first):
        return
    habits = ("[a-z]", r" |[,;\t]{2}")
    unlike = any(re.search(it, first) and not re.search(it, "\n".join(rest)) for it in habits)
    apart = below.startswith("\n") and len(rest) > 1 and all(rest)
    alone = first.isdigit() and re.search(r"[,;\t]", below)
    if (
        (unlike or apart or alone)
        and has_both_ends(below)
        and (only_tiles(first) or first[0].isdigit())
    ):
        raise InputError(
            f"{quoted(first)} could be a title or a row of tiles. "
            "Remove it, or write it like the other rows."
        )
