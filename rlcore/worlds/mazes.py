"""Random mazes that can always be solved."""

from collections.abc import Iterator

from rlcore.rng import MersenneTwister
from rlcore.worlds.tiles import FLOOR, GOAL, START, WALL, Map, check_size

Cell = tuple[int, int]

_SMALL = 6  # up to this side, corridors on a lattice would leave only a handful of mazes
_LOOP_SHARE = 0.1


def generate(width: int, height: int, seed: int) -> Map:
    """A maze with dead ends and loops, in which every floor cell can be reached."""
    check_size(width, height)
    rng = MersenneTwister(seed)
    if min(width, height) == 1:
        floor = [(x, y) for y in range(height) for x in range(width)]
        start, goal = (floor[0], floor[-1]) if rng.random() < 0.5 else (floor[-1], floor[0])
    elif min(width, height) <= _SMALL and max(width, height) <= 2 * _SMALL:
        floor, start, goal = _scatter(width, height, rng)
    else:
        floor = _corridors(width, height, rng)
        start = (0, 0)
        *_, goal = _distances(floor, start)
    tiles = dict.fromkeys(floor, FLOOR) | {start: START, goal: GOAL}
    return Map([tiles.get((x, y), WALL) for x in range(width)] for y in range(height))


def _scatter(width: int, height: int, rng: MersenneTwister) -> tuple[list[Cell], Cell, Cell]:
    """Wall a quarter of the cells, again and again until the rest join up with a long route."""
    cells = [(x, y) for y in range(height) for x in range(width)]
    across = width + height - 2
    while True:
        rng.shuffle(cells)
        floor = cells[len(cells) // 4 :]
        steps = _distances(floor, floor[0])
        goals = [cell for cell, count in steps.items() if across - 1 <= count <= across + 2]
        if len(steps) == len(floor) and goals and goals[-1] != floor[0]:
            return floor, floor[0], goals[-1]


def _corridors(width: int, height: int, rng: MersenneTwister) -> list[Cell]:
    """Tunnel between rooms on a lattice, backing up at dead ends, and then open some loops."""
    xs, ys = _lattice(width, rng), _lattice(height, rng)
    unseen = {(i, j) for i in range(len(xs)) for j in range(len(ys))} - {(0, 0)}
    trail, links = [(0, 0)], []
    while trail:
        if onward := [room for room in _around(trail[-1]) if room in unseen]:
            room = rng.choice(onward)
            unseen.remove(room)
            links.append((min(trail[-1], room), max(trail[-1], room)))
            trail.append(room)
        else:
            trail.pop()
    every = [((i, j), (i + 1, j)) for i in range(len(xs) - 1) for j in range(len(ys))]
    every += [((i, j), (i, j + 1)) for i in range(len(xs)) for j in range(len(ys) - 1)]
    shut = sorted(set(every) - set(links))
    rng.shuffle(shut)
    links += shut[: 1 + int(len(shut) * _LOOP_SHARE)]
    return [
        (x, y)
        for (i, j), (k, m) in links
        for x in range(xs[i], xs[k] + 1)
        for y in range(ys[j], ys[m] + 1)
    ]


def _lattice(side: int, rng: MersenneTwister) -> list[int]:
    """Every second cell, from edge to edge. An even side gets one longer stride."""
    rooms = list(range(0, side, 2))
    late = rng.randrange(1, len(rooms)) if side % 2 == 0 and side > 2 else len(rooms)
    return rooms[:late] + [room + 1 for room in rooms[late:]]


def _around(cell: Cell) -> Iterator[Cell]:
    x, y = cell
    yield from ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))


def _distances(floor: list[Cell], start: Cell) -> dict[Cell, int]:
    """Steps from the start to each cell that it can reach, nearest first."""
    walkable, steps, queue = set(floor), {start: 0}, [start]
    for cell in queue:
        for near in _around(cell):
            if near in walkable and near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps
