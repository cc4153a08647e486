"""Finds the map in source code: Python, JSON, or a NumPy printout. Nothing is ever run."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rlcore.errors import InputError
from rlcore.typed import quoted, read_number
from rlcore.worlds.reading.spelling import (
    Grid,
    far_too_big,
    has_both_ends,
    is_one_cell,
    only_tiles,
    several_maps,
    split_tiles,
    tally,
)

_MAX_TOKENS = 50_000  # the largest map, with every cell in brackets of its own, has 30,000

_TOKEN = r"""(?x)
    (?<!\w) [bruf]? (?: (?P<triple> "{3} | '{3} ) (?P<block> (?s:.*?) ) (?P=triple)
                      | (?P<quote> ["'] ) (?P<line> (?: (?!(?P=quote)) . )*+ ) (?P=quote) (?!\w)
                      | ` (?P<code> [^`]* ) ` ) (?P<key> [ ]*: )?
  # A hash opens a comment, unless it is a wall in a row that lacks its quotes.
  | (?P<comment> (?: \# (?! [\#.A-Z][\#.FSGHCKD\d+-]*+ ["']?,?[ ]*$
                         | [\#.FSGHCKD\d+\-, ]{0,600}+\] )
                   | //[ ] ) .* | \b(?:list|tuple)(?=\() | [+\\][ ]*$ | ^[ ]*+-[ ] )
  | (?P<open> [\[({] ) | (?P<close> [\])}] )
  | (?P<word> [^\s,;\[\](){}=:"'`]+ | [^\s,;] )
"""


class _Item(NamedTuple):
    text: str
    is_string: bool
    depth: int
    bracket: int  # where the innermost open bracket stands in the source, or -1


class Listing(NamedTuple):
    """The items that spell a map, grouped by the brackets that hold them."""

    groups: Grid
    in_brackets: bool
    of_cells: bool  # each group is a row of cells; otherwise each item is a row, or several


def find_listing(source: str) -> Listing | None:
    """The one list or string that spells a map. None if the map is not quoted or bracketed."""
    if not re.search(r"""["'`\[]""", source):
        return None
    runs, words = _runs(source)
    likely = [run for run in runs if _may_be_map(run)]
    whole = [run for run in likely if has_both_ends(_joined(run))]
    if len({_joined(run) for run in whole}) > 1:
        raise several_maps()
    # A listing that lacks a start or a goal is still worth reading, to say what it lacks.
    faulty = [run for run in likely if (len(run) > 1 and run[0].depth) or "\n" in run[0].text]
    if any("S" in word.upper() and len(word) > 1 and only_tiles(word) for word in words):
        faulty = []  # the map stands bare, and the list is something else
    if not (run := max(whole or faulty, key=lambda run: len(_joined(run)), default=None)):
        return None
    if re.search(r"""[.#FH]["'][\])]? ?\* ?\w""", source):
        raise InputError("Code is not run here, so * repeats nothing. Write each row out in full.")
    _refuse_strays(run, words + [item.text for other in runs for item in other])
    groups = [[item.text for item in items] for _, items in groupby(run, lambda i: i.bracket)]
    before = source[: max(run[0].bracket, 0) + 1]
    nested = len(groups) > 1 or "".join(before.split())[-2:] in ("[[", "[(", "((", "{{")
    unquoted = not any(item.is_string or not is_one_cell(item.text) for item in run)
    of_cells = (nested or unquoted) and any(len(group) > 1 for group in groups)
    return Listing(groups, run[0].depth > 0, of_cells)


def _runs(source: str) -> tuple[list[list[_Item]], list[str]]:
    """Stretches of items at one depth with only punctuation between them, and the other words."""
    runs: list[list[_Item]] = [[]]
    words = []
    for item in _items(source):
        in_list = item.depth and (source[item.bracket] == "[" or read_number(item.text) is not None)
        if not (item.is_string or in_list):
            words.append(item.text)
            runs.append([])
        elif runs[-1] and runs[-1][-1].depth != item.depth:
            runs.append([item])
        else:
            runs[-1].append(item)
    return [run for run in runs if run], words


def _items(source: str) -> Iterator[_Item]:
    brackets = [-1]
    for count, token in enumerate(re.finditer(_TOKEN, source, re.MULTILINE)):
        if count > _MAX_TOKENS:
            raise far_too_big()
        if token["open"]:
            brackets.append(token.start())
        elif token["close"]:
            del brackets[max(len(brackets) - 1, 1) :]
        elif not token["comment"]:
            text = token["word"] or token["line"] or token["block"] or token["code"] or ""
            is_string = not (token["word"] or token["key"])
            yield _Item(text, is_string, len(brackets) - 1, brackets[-1])


def _joined(run: list[_Item]) -> str:
    return "\n".join(item.text for item in run)


def _may_be_map(run: list[_Item]) -> bool:
    """Quoted cells with no bracket round them are a spreadsheet's, and so not read here."""
    if not run[0].depth and 2 * sum(is_one_cell(item.text) for item in run) > len(run):
        return False
    if _joined(run).replace(" ", "").isalpha():  # a name, such as "Hedges"
        return only_tiles(_joined(run))
    tiles, others = tally(re.sub(r"\\[nrt]|(?<![\w.+-])\d+", "", _joined(run)))
    return tiles > others or any(only_tiles(row) for row in run[0].text.split("\n")[1:200])


def _refuse_strays(run: list[_Item], texts: list[str]) -> None:
    """A row that a slip has cut off from its list must not go missing in silence."""
    rows = {item.text for item in run}
    width = len(split_tiles(run[0].text))
    for text in texts:
        if text not in rows and len(text) > 1 and only_tiles(text):
            if has_both_ends(text):
                raise several_maps()
            if len(split_tiles(text)) == width:
                raise InputError(
                    f"{quoted(text)} looks like a row, but stands apart from the others. "
                    "Check the quotes and brackets round it."
                )
