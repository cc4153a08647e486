"""Read a map from text."""

import re

from rlcore.typed import plain
from rlcore.worlds.tiles import Map, read_tile


def read_map(text: str) -> Map:
    """The map that a text spells."""
    lines = plain(text).replace("/", "\n").splitlines()
    rows = [re.findall(r"[+-]\d+(?:\.\d+)?(?:e[+-]\d+)?|[KD]\d|\S", line) for line in lines]
    return Map(tuple(tuple(map(read_tile, row)) for row in rows if row))
