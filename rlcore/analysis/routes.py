"""The shortest route to a goal, and the route that the table's best moves take."""

from typing import NamedTuple

from rlcore.analysis.jobs import Job, finish
from rlcore.analysis.memo import per_world
from rlcore.learning.table import Table
from rlcore.worlds.world import World


class Route(NamedTuple):
    states: list[int]
    """From the start, inclusive."""
    arrives: bool

    @property
    def steps(self) -> int | None:
        return len(self.states) - 1 if self.arrives else None


@per_world
def shortest_route(world: World) -> Job[Route]:
    """From the first start, in reading order, that can reach a goal at all."""
    came_from: dict[int, int | None] = {}
    for start in world.starts:
        # If an earlier search passed through this start, it failed.
        if start not in came_from and (route := (yield from _search(world, [start], came_from))):
            return route
    return Route([world.starts[0]], arrives=False)


@per_world
def fewest_steps(world: World) -> Job[int | None]:
    """To a goal from whichever start is nearest, if every slip is a lucky one."""
    if len(world.starts) == 1:
        return (yield from shortest_route(world)).steps
    route = yield from _search(world, list(world.starts), {})
    return route.steps if route else None


def _search(
    world: World, frontier: list[int], came_from: dict[int, int | None]
) -> Job[Route | None]:
    came_from.update(dict.fromkeys(frontier))
    for count, state in enumerate(frontier, 1):
        for outcomes in world.moves[state]:
            for outcome in outcomes:
                if outcome.success:
                    return Route([*path_to(state, came_from), outcome.state], arrives=True)
                if not outcome.ends and outcome.state not in came_from:
                    came_from[outcome.state] = state
                    frontier.append(outcome.state)
        if count % 500 == 0:
            yield len(came_from) / len(world.moves)
    return None


def greedy_route(world: World, table: Table) -> Route:
    """Takes the first best move each time, and never slips. It stops once it goes in a circle."""
    start = world.starts[0] if len(world.starts) == 1 else finish(shortest_route(world)).states[0]
    states, seen = [start], set()
    while (state := states[-1]) not in seen:
        seen.add(state)
        outcomes = world.moves[state][table.best[state][1][0]]
        outcome = min(outcomes, key=lambda outcome: abs(outcome.turn))
        states.append(outcome.state)
        if outcome.ends:
            return Route(states, outcome.success)
    return Route(states, arrives=False)


def path_to(state: int | None, came_from: dict[int, int | None]) -> list[int]:
    path = []
    while state is not None:
        path.append(state)
        state = came_from[state]
    return path[::-1]
