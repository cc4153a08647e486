"""Finds the map in source code: Python, JSON, or a NumPy printout. Nothing is ever run."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rlcore.errors import InputError
from rlcore.typed import quoted, read_number
from rlcore.worlds.reading.spelling import (
    Grid,
    has_both_ends,
    is_nearly_tiles,
    is_one_cell,
    only_tiles,
    several_maps,
    split_tiles,
    tally,
)
from rlcore.worlds.reading.tokens import Item, read_items


class Listing(NamedTuple):
    """The items that spell a map, grouped by the brackets that hold them."""

    groups: Grid
    in_brackets: bool
    of_cells: bool  # each group is a row of cells; otherwise each item is a row, or several


def find_listing(source: str) -> Listing | None:
    """The one list or string that spells a map. None if the map is not quoted or bracketed."""
    if not re.search(r"""["'`\[]""", source):
        return None
    items, unclosed = read_items(source)
    runs = _runs(source, items, unclosed)
    likely = [run for run in runs if _may_be_map(run)]
    whole = [run for run in likely if has_both_ends(_joined(run))]
    if len({_joined(run) for run in whole}) > 1:
        raise several_maps()
    # A listing that lacks a start or a goal is still worth reading, to say what it lacks.
    faulty = [run for run in likely if (len(run) > 1 and run[0].depth) or "\n" in run[0].text]
    words = {item.text for item in set(items).difference(*runs)}
    if any("S" in word.upper() and len(word) > 1 and only_tiles(word) for word in words):
        faulty = []  # the map stands bare, and the list is something else
    if not (run := max(whole or faulty, key=lambda run: len(_joined(run)), default=None)):
        return None
    if re.search(r"""[.#FH]["'][\])]? ?\* ?\w""", source):
        raise InputError("Code is not run here, so * repeats nothing. Write each row out in full.")
    spelt = _joined(run)
    copies = {item for other in runs if _joined(other) == spelt for item in other}
    others = [item for item in items if item not in copies]
    _refuse_strays(run, others)
    _refuse_unclosed(source, run[0], unclosed)
    _refuse_lone_quote(items, run)
    return _listing(source, run)


def _listing(source: str, run: list[Item]) -> Listing:
    groups = [[item.text for item in items] for _, items in groupby(run, lambda i: i.bracket)]
    before = source[: max(run[0].bracket, 0) + 1]
    nested = len(groups) > 1 or "".join(before.split())[-2:] in ("[[", "[(", "((", "{{")
    unquoted = not any(item.is_string or not is_one_cell(item.text) for item in run)
    of_cells = (nested or unquoted) and any(len(group) > 1 for group in groups)
    return Listing(groups, run[0].depth > 0, of_cells)


def _runs(source: str, items: list[Item], unclosed: set[int]) -> list[list[Item]]:
    """Stretches of strings or a list's items, at one depth and with only punctuation between."""

    def listed_depth(item: Item) -> int | None:
        bracketed = item.depth and item.bracket not in unclosed  # else it may be a row's typo
        in_list = bracketed and (source[item.bracket] == "[" or read_number(item.text) is not None)
        return item.depth if item.is_string or in_list else None

    return [list(run) for depth, run in groupby(items, listed_depth) if depth is not None]


def _joined(run: list[Item]) -> str:
    return "\n".join(item.text for item in run)


def _may_be_map(run: list[Item]) -> bool:
    """Quoted cells with no bracket round them are a spreadsheet's, and so not read here."""
    if not run[0].depth and 2 * sum(is_one_cell(item.text) for item in run) > len(run):
        return False
    if _joined(run).replace(" ", "").isalpha():  # a name, such as "Hedges"
        return only_tiles(_joined(run))
    tiles, others = tally(re.sub(r"\\[nrt]|(?<![\w.+-])\d+", "", _joined(run)))
    return tiles > others or any(only_tiles(row) for row in run[0].text.split("\n")[1:200])


def _refuse_strays(run: list[Item], others: list[Item]) -> None:
    """A row that a slip has cut off from its list must not go missing in silence."""
    rows, width = {item.text for item in run}, len(split_tiles(run[0].text))
    for text in (item.text for item in others if len(item.text) > 1):
        if text not in rows and only_tiles(text):
            if has_both_ends(text):
                raise several_maps()
            if len(split_tiles(text)) == width:
                raise _stands_apart(text)
    before = [item for item in others if item.place < run[0].place]
    for side in (before[::-1], others[len(before) :]) if len(run) > 1 else ():
        for item in _broken_off(side[:2], run[0].depth):
            raise _stands_apart(item.text)


def _broken_off(nearest: list[Item], depth: int) -> Iterator[Item]:
    """Tiles that go on at one end of a list, past a wrong bracket or one stray character."""
    for gap, item in enumerate(nearest):
        is_name = nearest[-1].text in (":", "=")  # of whatever comes next
        lacks_quotes = not (item.is_string or gap or is_name) and item.depth >= depth
        if is_nearly_tiles(item.text) if lacks_quotes else item.is_string and only_tiles(item.text):
            yield item
        if len(item.text) != 1:
            return


def _refuse_unclosed(source: str, first: Item, unclosed: set[int]) -> None:
    """Only the list's own brackets matter: it may have been copied out of a longer program."""
    opening = len(source[: first.bracket + 1].rstrip("[({ \t\n"))
    if any(opening <= place <= first.bracket for place in unclosed):
        raise InputError("A bracket round the map is never closed, so rows may be missing.")


def _refuse_lone_quote(items: list[Item], run: list[Item]) -> None:
    """From there on, what was quoted is read as code, and rows can vanish in a comment."""
    stretches = (list(group) for inside, group in groupby(items, lambda i: i.depth > 0) if inside)
    beside = set(next((stretch for stretch in stretches if run[0] in stretch), [])).difference(run)
    if any(not item.is_string and item.text in ("'", '"') for item in beside):
        raise InputError("A quote mark in the map's list has no partner. Check each row's quotes.")


def _stands_apart(text: str) -> InputError:
    return InputError(
        f"{quoted(text)} looks like a row or a part of one, but stands apart from the others. "
        "Check the quotes and brackets round it."
    )
