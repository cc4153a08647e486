"""Worlds in which no robot could ever arrive. These are certain, so they are told at once."""

from collections import deque

from rlcore.analysis.diagnosis.advice import Cure, Diagnosis, counted, cure, retiled, roomy_cap
from rlcore.analysis.diagnosis.evidence import Evidence
from rlcore.analysis.jobs import Job
from rlcore.analysis.memo import per_world
from rlcore.analysis.routes import fewest_steps, path_to
from rlcore.worlds.grid import COMPASS
from rlcore.worlds.tiles import CLIFF, DOOR, FLOOR, GOAL, HOLE, WALL, exit_reward, key_for
from rlcore.worlds.world import World

_OBSTACLES = {WALL: "wall", HOLE: "hole", CLIFF: "cliff"}
_QUICK_TO_BUILD = 2_000  # states


def barrier(evidence: Evidence, shortest: int | None) -> Job[Diagnosis]:
    if shortest is None:
        return (yield from _unreachable(evidence))
    cap = roomy_cap(max(10 * shortest, 10 * len(evidence.world.acting)))
    return Diagnosis(
        code="short-cap",
        message=f"The shortest route to {evidence.goal} takes {shortest:,} steps, but every "
        f"episode is cut off after {evidence.settings.max_steps:,}. The robot can never arrive.",
        cure=cure(f"Allow {cap:,} steps", evidence.settings, max_steps=cap),
    )


def _unreachable(evidence: Evidence) -> Job[Diagnosis]:
    world, settings = evidence.world, evidence.settings
    cells = yield from _in_the_way(world)
    if cells:
        kinds = {_OBSTACLES.get(settings.map.rows[y][x], "exit") for x, y in cells}
        cause = "every route is blocked"
        if any(tile.startswith(DOOR) for tile in world.tiles):
            cause += " or needs a key that is out of reach"
        label = f"Remove {counted(len(cells), kinds.pop() if len(kinds) == 1 else 'obstacle')}"
        remedy = cure(label, settings, map=retiled(settings.map, cells, FLOOR))
        if (hindrance := _hindrance(evidence)) and not (yield from _opens(evidence, remedy)):
            remedy["settings"] |= hindrance[1]["settings"]
            remedy["label"] += f" and {hindrance[1]['label'].lower()}"
    else:
        hindrance = _hindrance(evidence)
        assert hindrance is not None
        cause, remedy = hindrance
    message = f"There is no way from the start to {evidence.goal}: {cause}."
    return Diagnosis(code="unreachable", message=message, cure=remedy)


def _hindrance(evidence: Evidence) -> tuple[str, Cure] | None:
    """What, apart from the map, keeps the robot from stepping to any cell beside it."""
    settings = evidence.settings
    if settings.world != "grid":
        firm = cure("Stop the slipping", settings, slip=0.0)
        return "every move slips sideways", firm
    missing = "".join(heading for heading in COMPASS if heading not in settings.order)
    if missing:
        label = "Allow every move" + " in still air" * any(settings.wind)
        free = cure(label, settings, order=settings.order + missing, wind=())
        return "the robot lacks a move that it needs", free
    if any(settings.wind):
        return "the wind always blows the robot past", cure("Stop the wind", settings, wind=())
    return None


def _opens(evidence: Evidence, remedy: Cure) -> Job[bool]:
    if len(evidence.world.moves) > _QUICK_TO_BUILD:
        return False
    cured = evidence.settings.updated(remedy["settings"]).build_world()
    return (yield from fewest_steps(cured)) is not None


@per_world
def _in_the_way(world: World) -> Job[list[tuple[int, int]]]:
    """The obstacles on the route that crosses fewest, if the robot could step any way it liked."""
    tiles, width, size = world.tiles, world.width, len(world.tiles)
    bits = {key: 1 << bit for bit, key in enumerate(world.keys)}
    pays = {tile: exit_reward(tile) for tile in set(tiles)}
    goals = {GOAL} | {tile for tile, reward in pays.items() if reward is not None and reward > 0}
    obstacles = ({tile for tile in pays if pays[tile] is not None} - goals) | _OBSTACLES.keys()
    locks = {tile: bits[key_for(tile)] for tile in pays if tile.startswith(DOOR)}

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
    return [world.place(cell) for cell, tile in enumerate(tiles) if tile in locks]
