"""Worlds in which no robot could ever arrive. These are certain, so they are told at once."""

from collections import deque

from rlcore.analysis.diagnosis.advice import (
    FIRM_GROUND,
    Diagnosis,
    Fix,
    allow_steps,
    cure,
    retile,
)
from rlcore.analysis.diagnosis.evidence import Evidence
from rlcore.analysis.jobs import Job
from rlcore.analysis.memo import per_world
from rlcore.analysis.routes import fewest_steps, path_to
from rlcore.learning.settings import Settings
from rlcore.typed import counted
from rlcore.worlds.grid import COMPASS
from rlcore.worlds.tiles import CLIFF, DOOR, FLOOR, GOAL, HOLE, WALL, Cell, exit_reward, key_for
from rlcore.worlds.world import World

_OBSTACLES = {WALL: "wall", HOLE: "hole", CLIFF: "cliff", DOOR: "door"}
_QUICK_TO_BUILD = 1_000  # states


def barrier(evidence: Evidence, shortest: int | None) -> Job[Diagnosis]:
    settings = evidence.settings
    if shortest is None:
        cause, fixes = yield from _way_through(evidence.world, settings)
        message = f"There is no way from the start to {evidence.goal}: {cause}."
        return Diagnosis(code="unreachable", message=message, cure=cure(settings, *fixes))
    return Diagnosis(
        code="short-cap",
        message=f"The shortest route to {evidence.goal} takes {shortest:,} steps, but every "
        f"episode is cut off after {settings.max_steps:,}. The robot can never arrive.",
        cure=cure(settings, allow_steps(10 * max(shortest, len(evidence.world.acting)))),
    )


def _way_through(world: World, settings: Settings) -> Job[tuple[str, list[Fix]]]:
    """What blocks the way, and how to open it."""
    if settings.world != "grid":
        return "every move slips sideways", [FIRM_GROUND]
    missing = "".join(heading for heading in COMPASS if heading not in settings.order)
    free = [
        Fix("allow every move", {"order": settings.order + missing}),
        Fix("stop the wind", {"wind": () if any(settings.wind) else settings.wind}),
    ]
    cells = yield from _in_the_way(world)
    if not cells:
        return "the robot lacks a move" if missing else "the wind carries the robot past", free

    cause = "every route is blocked"
    if any(tile.startswith(DOOR) for tile in world.tile_set):
        cause += ", or needs a key that is out of reach"
    kind, *others = {_OBSTACLES.get(settings.map.rows[y][x][0], "exit") for x, y in cells}
    words = f"remove {counted(len(cells), 'obstacle' if others else kind)}"
    opening = retile(words, settings.map, cells, FLOOR)
    if (missing or any(settings.wind)) and len(world.moves) <= _QUICK_TO_BUILD:
        opened = settings.replaced(opening.values).build_world()
        if (yield from fewest_steps(opened)) is not None:
            return cause, [opening]
    return cause, [opening, *free]


@per_world
def _in_the_way(world: World, doors: bool = False) -> Job[list[Cell]]:
    """The obstacles on the route that crosses fewest, if the robot could step any way it liked."""
    tiles, width, size = world.tiles, world.width, len(world.tiles)
    bits = {key: 1 << bit for bit, key in enumerate(world.keys)}
    pays = {tile: exit_reward(tile) for tile in world.tile_set}
    goals = {GOAL} | {tile for tile, reward in pays.items() if reward is not None and reward > 0}
    obstacles = ({tile for tile in pays if pays[tile] is not None} - goals) | {WALL, HOLE, CLIFF}
    locks = {tile: bits[key_for(tile)] for tile in pays if tile.startswith(DOOR)}
    if doors:
        obstacles, locks = obstacles | locks.keys(), {}

    # Free steps go to the front of the queue, so states come out in order of obstacles crossed.
    came_from: dict[int, int | None] = dict.fromkeys(world.starts)
    queue, count = deque(world.starts), 0
    while queue:
        state = queue.popleft()
        held, cell = divmod(state, size)
        if tiles[cell] in goals:
            path = [step for step in path_to(state, came_from) if world.tile(step) in obstacles]
            return sorted(set(map(world.place, path)))
        x = cell % width
        for to in (cell - width, cell + (x < width - 1), cell + width, cell - (x > 0)):
            if not 0 <= to < size or locks.get(tiles[to], 0) & ~held:
                continue
            following = (held | bits.get(tiles[to], 0)) * size + to
            if following not in came_from:
                came_from[following] = state
                (queue.append if tiles[to] in obstacles else queue.appendleft)(following)
        if (count := count + 1) % 400 == 0:
            yield count / len(world.moves)
    # The doors themselves shut the keys in, so they may be crossed too.
    return (yield from _in_the_way(world, doors=True))
