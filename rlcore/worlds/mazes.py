"""Random mazes that can always be solved."""

from rlcore.rng import MersenneTwister
from rlcore.worlds.tiles import FLOOR, GOAL, START, WALL, Cell, Map, check_size

_NARROW = 6  # up to this side, corridors on a lattice would leave only a handful of mazes
_WALL_SHARE = 0.3
_LOOP_SHARE = 0.1


def generate(width: int, height: int, seed: int) -> Map:
    """A maze with dead ends and loops, in which every floor cell can be reached."""
    check_size(width, height)
    rng = MersenneTwister(seed)
    if min(width, height) <= _NARROW:
        floor, start, goal = _scattered(width, height, rng)
    else:
        floor, start = _corridors(width, height, rng), (0, 0)
        *_, goal = _distances(floor, start)
    tiles = dict.fromkeys(floor, FLOOR) | {start: START, goal: GOAL}
    return Map([tiles.get((x, y), WALL) for x in range(width)] for y in range(height))


def _scattered(width: int, height: int, rng: MersenneTwister) -> tuple[set[Cell], Cell, Cell]:
    """Loose walls, with a route about as long as from corner to corner: 5 to 8 steps at 4×4."""
    cells = [(x, y) for y in range(height) for x in range(width)]
    across = width + height - 2
    while True:
        rng.shuffle(cells)
        floor = _walled(cells, int(len(cells) * _WALL_SHARE) if min(width, height) > 1 else 0)
        *_, start = _distances(floor, next(cell for cell in cells if cell in floor))
        steps = _distances(floor, start)
        *_, goal = (cell for cell in steps if steps[cell] <= across * 4 // 3)
        if steps[goal] >= across - 1 and (_has_loop(floor) or min(width, height) < 3):
            return floor, start, goal


def _walled(cells: list[Cell], walls: int) -> set[Cell]:
    """The floor that is left after walling cells in turn, passing over any that would split it."""
    floor = set(cells)
    for cell in cells:
        if len(floor) + walls == len(cells):
            break
        floor.remove(cell)
        beside = next(near for near in _around(cell) if near in floor)
        if len(_distances(floor, beside)) < len(floor):
            floor.add(cell)
    return floor


def _has_loop(floor: set[Cell]) -> bool:
    """Joined cells with no loop have one link fewer than there are cells."""
    return sum(((x + 1, y) in floor) + ((x, y + 1) in floor) for x, y in floor) >= len(floor)


def _corridors(width: int, height: int, rng: MersenneTwister) -> set[Cell]:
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
    return {
        (x, y)
        for (i, j), (k, m) in links
        for x in range(xs[i], xs[k] + 1)
        for y in range(ys[j], ys[m] + 1)
    }


def _lattice(side: int, rng: MersenneTwister) -> list[int]:
    """Every second cell, from edge to edge. An even side gets one longer stride."""
    rooms = list(range(0, side, 2))
    late = rng.randrange(1, len(rooms)) if side % 2 == 0 else len(rooms)
    return rooms[:late] + [room + 1 for room in rooms[late:]]


def _around(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def _distances(floor: set[Cell], start: Cell) -> dict[Cell, int]:
    """Steps from the start to each cell that it can reach, nearest first."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for near in _around(cell):
            if near in floor and near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps
