"""Splits source code into its strings and words, each with the brackets that it stands in."""

import re
from typing import NamedTuple

from rlcore.worlds.reading.spelling import far_too_big

_MAX_TOKENS = 50_000  # the largest map, with every cell in brackets of its own, has 30,000

_TOKEN = r"""(?x)
    (?<!\w) [bruf]? (?: (?P<triple> "{3} | '{3} ) (?P<block> (?s:.*?) ) (?P=triple)
                      | (?P<quote> ["'] ) (?P<line> (?: (?!(?P=quote)) . )*+ ) (?P=quote) (?!\w)
                      | ` (?P<code> [^`]* ) ` ) (?P<key> [ ]*: )?
  # A hash opens a comment, unless it is a wall in a row that lacks its quotes.
  | (?P<comment> (?: \# (?! [\#.A-Z][\#.FSGHCKD\d+-]*+ (?: ["'] | ,?[ ]*$ )
                         | [\#.FSGHCKD\d+\-, ]{0,600}+\] )
                   | //[ ] ) .* | \b(?:list|tuple)(?=\() | [+\\][ ]*$ | ^[ ]*+-[ ] )
  | (?P<open> [\[({] ) | (?P<close> [\])}] )
  | (?P<word> [^\s,;\[\](){}=:"'`]+ (?: '[a-z]+ )? | [^\s,;] )
"""


class Item(NamedTuple):
    """A string or a word. Places are counted in characters of the source."""

    place: int
    text: str
    is_string: bool
    depth: int
    bracket: int  # the place of the innermost bracket round it, or -1


def read_items(source: str) -> tuple[list[Item], set[int]]:
    """The items, and the places of any brackets that are never closed."""
    items: list[Item] = []
    brackets: list[int] = []
    for count, token in enumerate(re.finditer(_TOKEN, source, re.MULTILINE)):
        if count > _MAX_TOKENS:
            raise far_too_big()
        if token["open"]:
            brackets.append(token.start())
        elif token["close"]:
            del brackets[-1:]
        elif not token["comment"]:
            text = token["word"] or token["line"] or token["block"] or token["code"] or ""
            is_string = not (token["word"] or token["key"])
            bracket = brackets[-1] if brackets else -1
            items.append(Item(token.start(), text, is_string, len(brackets), bracket))
    return items, set(brackets)
