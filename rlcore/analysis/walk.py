"""Episodes with no exploring or learning. They draw from a generator that is not the run's."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from rlcore.analysis.graph import Choices
from rlcore.learning.run import Run
from rlcore.rng import MersenneTwister
from rlcore.worlds.world import Outcome, World, draw_outcome

LONGEST_WALK = 10_000

Stride = tuple[int, int, Outcome]
"""A state, the action taken there, and what came of it."""


class Walk(NamedTuple):
    strides: list[Stride]
    ending: Literal["succeeded", "failed", "timed-out", "circled"]


def greedy(run: Run) -> Choices:
    """The table's best moves as they are now, with ties as the run breaks them."""
    best, count = list(run.learner.table.best), 1 if run.settings.ties == "first" else None
    return lambda state: best[state][1][:count]


def wander(world: World, choices: Choices, state: int, rng: MersenneTwister) -> Iterator[Stride]:
    """Goes on until the episode ends, or until it has closed a circle that it can never leave."""
    since_chance: set[int] = set()
    while state not in since_chance:
        actions = choices(state)
        action = actions[0] if len(actions) == 1 else actions[rng.below(len(actions))]
        outcomes = world.moves[state][action]
        outcome = outcomes[0] if len(outcomes) == 1 else draw_outcome(outcomes, rng)
        yield state, action, outcome
        if outcome.ends:
            return
        if len(actions) == len(outcomes) == 1:
            since_chance.add(state)
        elif since_chance:
            since_chance.clear()
        state = outcome.state


def greedy_walk(run: Run, seed: int) -> Walk:
    rng, world = MersenneTwister(seed), run.world
    cap = min(run.settings.max_steps or LONGEST_WALK, LONGEST_WALK)
    strides = list(islice(wander(world, greedy(run), rng.choice(world.starts), rng), cap))
    _, _, last = strides[-1]
    if last.ends:
        return Walk(strides, "succeeded" if last.success else "failed")
    return Walk(strides, "timed-out" if len(strides) == cap else "circled")
