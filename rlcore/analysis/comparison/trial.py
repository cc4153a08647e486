"""One variant trained on one seed, boiled down to what a comparison keeps."""

from collections.abc import Callable, Sequence
from math import fsum
from typing import NamedTuple

from rlcore.analysis.graph import is_big, world_graph
from rlcore.analysis.jobs import WATCHING, Job, part
from rlcore.analysis.routes import greedy_route, shortest_route
from rlcore.analysis.success import policy_success
from rlcore.analysis.walk import greedy
from rlcore.errors import InputError
from rlcore.learning import loop
from rlcore.learning.records import FAILED, SUCCEEDED, EpisodeLog
from rlcore.learning.run import Run

MEASURES: dict[str, Callable[[EpisodeLog], Sequence[float]]] = {
    "steps": lambda log: log.steps,
    "reward": lambda log: log.returns,
    "success": lambda log: bytes(map(SUCCEEDED.__eq__, log.endings)),
    "failure": lambda log: bytes(map(FAILED.__eq__, log.endings)),
}
"""Each gives a number for every episode. A failure is any ending but the goal or the step limit."""

NO_ENDING = "No episode can ever end here. Set a step limit (max-steps), or open a way to the star."

_SLICE = 1_000  # updates
_EPISODE_COST = 15  # stopping after an episode takes about as long as this many updates


class Trial(NamedTuple):
    curves: dict[str, list[float]]
    """By measure, its average over each stretch of episodes."""
    figures: dict[str, float | None]
    """The seed, each measure over the second half of the episodes, and what was learned."""
    shortest: int | None
    certain: bool
    """Whether no move can slip. If one can, the shortest route is nothing to settle on."""


def trial(run: Run, episodes: int, stretch: int, *, exact: bool) -> Job[Trial]:
    """Trains a new run, and leaves it without the checkpoints that rewinding would need.

    `exact` is whether to try working out its greedy success.
    """
    world, settings = run.world, run.settings
    if settings.max_steps is None and not (yield from part(world_graph(world), 0, 0)).endings:
        raise InputError(NO_ENDING)
    shortest = (yield from part(shortest_route(world), 0, 0)).steps
    certain = all(len(outcomes) == 1 for moves in world.moves for outcomes in moves)
    settled = yield from _train(run, episodes, shortest if certain else None)
    success = None
    if exact and not is_big(world):
        chance = policy_success(world, greedy(run), settings.max_steps, WATCHING)
        success = yield from part(chance, 1, 1)

    curves, late = {}, {}
    for name, measure in MEASURES.items():
        column = measure(run.log)
        curves[name] = [_mean(column[at : at + stretch]) for at in range(0, episodes, stretch)]
        late[name] = _mean(column[episodes // 2 :])
        yield 1.0
    learned = {
        "greedy_steps": greedy_route(world, run.learner.table).steps,
        "greedy_success": success,
        "settled": settled,
    }
    return Trial(curves, {"seed": settings.seed, **late, **learned}, shortest, certain)


def _train(run: Run, episodes: int, shortest: int | None) -> Job[int | None]:
    """Gives the episode from whose end on the greedy route was always the shortest, if any."""
    learner, world, settings, best = run.learner, run.world, run.settings, run.learner.table.best
    steps = settings.steps_for(_SLICE)
    followed: list[tuple[int, int]] = []  # the greedy route's moves, when it was last traced
    settled, rested = None, 0
    while (done := learner.episode) < episodes:
        loop.advance(learner, world, settings, run.log, steps, 1 if shortest else episodes - done)
        ended = shortest and learner.episode > done
        if ended and not (followed and all(best[s][1][0] == action for s, action in followed)):
            route = greedy_route(world, learner.table)
            followed = [(state, best[state][1][0]) for state in route.states[:-1]]
            settled = (settled or learner.episode) if route.steps == shortest else None
        work = learner.updates + _EPISODE_COST * learner.episode
        if work - rested >= _SLICE // 2:
            rested = work
            run.check_not_stuck()
            yield learner.episode / episodes
    return settled


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)
