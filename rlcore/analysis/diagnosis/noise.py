"""A learning rate so high that luck, and not the truth, decides the values."""

from itertools import islice
from math import fsum, sqrt

from rlcore.analysis.diagnosis.advice import Diagnosis, cure
from rlcore.analysis.diagnosis.evidence import Evidence
from rlcore.analysis.graph import is_big
from rlcore.analysis.jobs import WATCHING, Job
from rlcore.analysis.memo import per_world
from rlcore.analysis.solution import Solution, optimal_choices, solve
from rlcore.analysis.walk import wander
from rlcore.rng import MersenneTwister
from rlcore.worlds.world import World

STEADY = 0.1
"""The α that the cure sets."""
HIGH = 0.3
"""A lower α is never blamed."""

_ARRIVALS = 20  # before these, the values have had no time to settle
_SAMPLE = 2_000  # steps


def noisy_alpha(evidence: Evidence, shortest: int) -> Job[Diagnosis | None]:
    world, settings = evidence.world, evidence.settings
    # An α that is on its way down is judged by where it will soon be.
    fading = settings.alpha_decay**1000
    alpha = evidence.alpha * fading + settings.alpha_min * (1 - fading)
    if alpha < HIGH or not (settings.slip or settings.noise) or is_big(world):
        return None
    choosing = len(world.actions[world.starts[0]]) > 1
    if (choosing and evidence.thriving(shortest)) or evidence.arrivals < _ARRIVALS:
        return None
    # An average that moves by α keeps this share of its samples' standard deviation.
    if sqrt(alpha / (2 - alpha)) * (yield from _noise_to_signal(world, settings.gamma)) < 1:
        return None
    rate = f"α = {settings.alpha:g}" if settings.alpha_decay == 1 else "α so high"
    luck = "slip" if settings.slip else "reward"
    if choosing:
        message = (
            f"{evidence.record}. With {rate}, one lucky or unlucky {luck} shifts a value by more "
            "than the gap between good and bad moves, so the arrows never settle."
        )
    else:
        message = (
            f"After {evidence.effort}, the estimate still jumps about. With {rate}, each noisy "
            f"{luck} wipes out too much of what came before."
        )
    remedy = cure(
        f"Lower α to {STEADY}", settings, reset=False, alpha=STEADY, alpha_min=0.0, alpha_decay=1.0
    )
    return Diagnosis(code="noisy-alpha", message=message, cure=remedy)


@per_world
def _noise_to_signal(world: World, gamma: float) -> Job[float]:
    """Along optimal episodes: how far targets scatter, over how far apart the moves' values are."""
    solution = yield from solve(world, gamma, WATCHING)
    if solution is None or solution.value is None:
        return 0.0
    rng, choices = MersenneTwister(0), optimal_choices(world, solution)
    noise = signal = 0.0
    steps = 0
    while steps < _SAMPLE:
        walk = wander(world, choices, rng.choice(world.starts), rng)
        for state, action, _ in islice(walk, _SAMPLE - steps):
            noise += _scatter(world, solution, gamma, state, action)
            signal += _gap([value for value in solution.q[state] if value is not None])
            if (steps := steps + 1) % 100 == 0:
                yield steps / _SAMPLE
    return noise / signal if signal else 0.0


def _scatter(world: World, solution: Solution, gamma: float, state: int, action: int) -> float:
    """The standard deviation of a move's target."""
    mean, variance = solution.q[state][action] or 0.0, 0.0
    for outcome in world.moves[state][action]:
        future = 0.0 if outcome.ends else solution.values[outcome.state] or 0.0
        miss = outcome.reward + gamma * future - mean
        variance += outcome.probability * (miss * miss + outcome.spread * outcome.spread)
    return sqrt(variance)


def _gap(values: list[float]) -> float:
    """From the best move to the average of the others. A lone value may be a third out."""
    if len(values) == 1:
        return abs(values[0]) / 3
    return (max(values) * len(values) - fsum(values)) / (len(values) - 1)
