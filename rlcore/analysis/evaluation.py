"""How well a policy does, found by playing it many times."""

from itertools import islice
from math import fsum, inf, sqrt
from typing import NamedTuple

from rlcore.analysis.graph import Choices
from rlcore.analysis.intervals import Interval, Tally, wilson
from rlcore.analysis.jobs import Job
from rlcore.analysis.walk import wander
from rlcore.rng import MersenneTwister
from rlcore.worlds.world import World

_SLICE = 500  # steps


class Evaluation(NamedTuple):
    episodes: int
    """How many were played."""
    reward: Interval
    """The total for an episode, not discounted."""
    success: Interval
    steps: Interval


def evaluate(
    world: World, choices: Choices, cap: int, episodes: int, seed: int = 0, budget: float = inf
) -> Job[Evaluation]:
    """No new episode is begun after `budget` steps."""
    rng = MersenneTwister(seed)
    rewards, lengths = Tally(), Tally()
    successes = walked = 0

    def progress() -> float:
        return min(1.0, max(rewards.count / episodes, walked / budget))

    while rewards.count < episodes and walked < budget:
        steps, reward, variance = 0, 0.0, 0.0
        for _, _, outcome in islice(wander(world, choices, rng.choice(world.starts), rng), cap):
            steps += 1
            reward += outcome.reward
            variance += outcome.spread * outcome.spread
            walked += 1
            if walked % _SLICE == 0:
                yield progress()
        if not outcome.ends and steps < cap:  # it goes round one circle for the rest of the time
            lap = [each for _, _, each in wander(world, choices, outcome.state, rng)]
            laps, more = divmod(cap - steps, len(lap))
            counted = [(each, laps + (index < more)) for index, each in enumerate(lap)]
            reward += fsum(each.reward * times for each, times in counted)
            variance += fsum(each.spread * each.spread * times for each, times in counted)
            steps = cap
        rewards.add(rng.normalvariate(reward, sqrt(variance)) if variance else reward)
        lengths.add(steps)
        successes += outcome.success
        if rewards.count % 200 == 0:
            yield progress()
    played = rewards.count
    return Evaluation(played, rewards.interval(), wilson(successes, played), lengths.interval())
