"""How a link spells the changes made during a run. Each is stamped with its step.

at120=epsilon:0.1,alpha:0.3    sliders
at250=x3y4:X,x5y4:.            cells of the map
at300=moves:NNES               moves made by hand, from that step on
"""

import re

from rlcore.analysis.jobs import Job
from rlcore.errors import InputError
from rlcore.learning.settings import write_settings
from rlcore.learning.timeline import Change, Move, Timeline
from rlcore.sharing.checking import TimelineBuilder
from rlcore.sharing.saved import read_step
from rlcore.typed import quoted
from rlcore.worlds.tiles import WALL, Cell, Map, read_tile

Pair = tuple[str, str]

STAMP = r"at[0-9]+"

_CELL = r"x([0-9]{1,3})y([0-9]{1,3})"
_WALL_IN_LINK = "X"  # a second # in an address would have to be written %23


def spelt(tiles: str) -> str:
    return tiles.replace(WALL, _WALL_IN_LINK)


def unspelt(tiles: str) -> str:
    return tiles.replace(_WALL_IN_LINK, WALL)


def writing_stamps(timeline: Timeline) -> Job[list[Pair]]:
    stamps: list[tuple[int, list[str]]] = []
    grid, after_move = timeline.settings.map, None
    for done, change in enumerate(timeline.changes):
        if isinstance(change, Change):
            stamps.append((change.step, [_change_text(change, grid)]))
            grid = change.values.get("map", grid)
        elif change.step == after_move:
            stamps[-1][1].append(change.action)
        else:
            stamps.append((change.step, ["moves:", change.action]))
        after_move = change.step + 1 if isinstance(change, Move) else None
        yield done / len(timeline.changes)
    return [(f"at{step}", "".join(parts)) for step, parts in stamps]


def read_stamp(builder: TimelineBuilder, name: str, text: str) -> None:
    step = read_step(name.removeprefix("at"))
    if text.startswith("moves:"):
        for index, action in enumerate(re.finditer(r"(?s).\d*", text.removeprefix("moves:"))):
            builder.move(step + index, action[0])
        return
    given: dict[str, object] = {}
    cells = {}
    for key, _, value in (item.partition(":") for item in text.split(",") if item):
        if cell := re.fullmatch(_CELL, key):
            cells[int(cell[1]), int(cell[2])] = read_tile(unspelt(value))
        else:
            given[key] = unspelt(value) if key == "map" else value
    if cells:
        given["map"] = _repainted(builder.settings.map, cells, name)
    builder.change(step, given)


def _change_text(change: Change, before: Map) -> str:
    items = [f"{name}:{text}" for name, text in write_settings(change.values).items()]
    after: Map = change.values.get("map", before)
    if after != before and (after.width, after.height) == (before.width, before.height):
        cells = ",".join(
            f"x{x}y{y}:{tile}"
            for y, (row, old) in enumerate(zip(after.rows, before.rows, strict=True))
            if row != old
            for x, tile in enumerate(row)
            if tile != old[x]
        )
        items = [min(item, cells, key=len) if item.startswith("map:") else item for item in items]
    return spelt(",".join(items))


def _repainted(grid: Map, cells: dict[Cell, str], stamp: str) -> Map:
    for x, y in cells:
        if x >= grid.width or y >= grid.height:
            raise InputError(f"The change {quoted(stamp)} paints x{x}y{y}, which is off the map.")
    return Map(grid.rows_with(cells))
