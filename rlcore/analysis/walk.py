"""One episode with the learned table, and no exploring or learning."""

from typing import Literal, NamedTuple

from rlcore.learning.run import Run
from rlcore.rng import MersenneTwister
from rlcore.worlds.world import Outcome, draw_outcome

LONGEST_WALK = 10_000


class Stride(NamedTuple):
    state: int
    action: int
    outcome: Outcome


class Walk(NamedTuple):
    strides: list[Stride]
    ending: Literal["succeeded", "failed", "timed-out", "circled"]


def greedy_walk(run: Run, seed: int) -> Walk:
    """Starts, ties and slips are drawn from a generator of its own, so the run is not disturbed."""
    rng, world, best = MersenneTwister(seed), run.world, run.learner.table.best
    state = rng.choice(world.starts)
    strides: list[Stride] = []
    since_chance: set[int] = set()  # to come back to one of these is to go round for ever
    while len(strides) < min(run.settings.max_steps or LONGEST_WALK, LONGEST_WALK):
        actions = best[state][1][: 1 if run.settings.ties == "first" else None]
        action = rng.choice(actions)
        outcomes = world.moves[state][action]
        outcome = draw_outcome(outcomes, rng)
        strides.append(Stride(state, action, outcome))
        if outcome.ends:
            return Walk(strides, "succeeded" if outcome.success else "failed")
        if len(actions) == len(outcomes) == 1:
            since_chance.add(state)
        else:
            since_chance.clear()
        state = outcome.state
        if state in since_chance:
            return Walk(strides, "circled")
    return Walk(strides, "timed-out")
