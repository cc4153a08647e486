"""Luck, and not the truth, decides the values.

A value that moves by α towards random targets never comes to rest: it keeps √(α / (2 − α)) of
their standard deviation. So the optimal table is shaken by that much, to see if it still works.
"""

from functools import cache
from itertools import islice
from math import sqrt

from rlcore.analysis.diagnosis.advice import (
    FAR_SIGHTED,
    QUIET,
    RAISE_ALPHA,
    RANDOM_TIES,
    Diagnosis,
    Fix,
    cure,
    rounded_down,
)
from rlcore.analysis.diagnosis.evidence import FEW_TRIES, MANY_TRIES, Evidence
from rlcore.analysis.diagnosis.motives import short_sighted
from rlcore.analysis.graph import Choices, is_big
from rlcore.analysis.jobs import DIAGNOSING, Job
from rlcore.analysis.memo import per_world
from rlcore.analysis.solution import Solution, solve
from rlcore.analysis.success import best_success
from rlcore.analysis.walk import LONGEST_WALK, wander
from rlcore.rng import MersenneTwister
from rlcore.worlds.world import World

HIGH = 0.3
"""A lower α is never blamed."""
STEADY = 0.1
"""The α that the cure sets."""
SPOILT = 0.45
"""A shaken table is of no use if it has less than this share of the best chance of success."""

_EPISODES, _STEPS = 300, 30_000  # for a trial: whichever comes first
_LOWER = Fix(f"lower α to {STEADY}", {"alpha": STEADY, "alpha_decay": 1.0})


def jumpy_estimate(evidence: Evidence) -> list[Diagnosis]:
    """For a world with one value: it strays from the truth by more than a third of it."""
    settings, alpha = evidence.settings, _lasting_alpha(evidence)
    if evidence.at_this_pace < FEW_TRIES or alpha < HIGH:
        return []
    if _kept(alpha) * settings.noise <= abs(settings.goal_reward) / 3:
        return []
    message = (
        f"Even after {rounded_down(evidence.at_this_pace):,} rewards, the estimate jumps about. "
        f"With {_rate(evidence)}, each noisy reward wipes out too much of what came before."
    )
    return [
        Diagnosis(code="noisy-alpha", message=message, cure=cure(settings, _LOWER, reset=False))
    ]


def drowned(evidence: Evidence, shortest: int) -> Job[list[Diagnosis]]:
    world, settings, alpha = evidence.world, evidence.settings, _lasting_alpha(evidence)
    if not (settings.slip or settings.noise) or is_big(world):
        return []
    # It cannot settle before it has found the goal, unless noise is what keeps it from there.
    if evidence.at_this_pace < MANY_TRIES or (evidence.arrivals < FEW_TRIES and not settings.noise):
        return []

    def share(alpha: float, gamma: float) -> Job[float]:
        return _shaken_success(world, alpha, gamma, settings.max_steps)

    if (now := (yield from share(alpha, settings.gamma))) >= SPOILT:
        return []
    better = max(SPOILT, 2 * now)
    if alpha < HIGH or (yield from share(STEADY, settings.gamma)) < better:
        shares = {}
        for gamma in [gamma for gamma in FAR_SIGHTED if gamma > settings.gamma][:2]:
            shares[gamma] = yield from share(alpha, gamma)
        if max(shares.values(), default=0) >= better:
            gamma = max(shares, key=shares.__getitem__)
            return [short_sighted(evidence, shortest, "so little that luck drowns it", gamma)]
    if alpha < HIGH:
        return [_swamped(evidence)] if settings.noise else []

    fixes = [_LOWER]
    if settings.noise and (yield from share(STEADY, settings.gamma)) < SPOILT:
        fixes += [QUIET, RANDOM_TIES]
    message = (
        f"{evidence.record} With {_rate(evidence)}, one stroke of luck can make a bad move look "
        "best, so the arrows never settle."
    )
    remedy = cure(settings, *fixes, reset=len(fixes) > 1 or settings.alpha != evidence.alpha)
    return [Diagnosis(code="noisy-alpha", message=message, cure=remedy)]


def _swamped(evidence: Evidence) -> Diagnosis:
    quicker = [] if evidence.settings.slip else [RAISE_ALPHA]  # it has no more luck to average
    return Diagnosis(
        code="no-reward",
        message=f"{evidence.record} The noise is so loud that it hides the real rewards.",
        cure=cure(evidence.settings, QUIET, RANDOM_TIES, *quicker),
    )


def _lasting_alpha(evidence: Evidence) -> float:
    """An α that is on its way down is judged by where it will be in 1,000 episodes."""
    settings = evidence.settings
    if settings.alpha_decay == 1:
        return evidence.alpha
    fading = settings.alpha_decay**1000
    return round(settings.alpha_min + (evidence.alpha - settings.alpha_min) * fading, 1)


def _rate(evidence: Evidence) -> str:
    return f"α = {evidence.alpha:g}" if evidence.settings.alpha_decay == 1 else "α so high"


def _kept(alpha: float) -> float:
    return sqrt(alpha / (2 - alpha))


@per_world
def _shaken_success(world: World, alpha: float, gamma: float, cap: int | None) -> Job[float]:
    """As a share of the best possible, or 1 if the world is too big to tell."""
    solution = yield from solve(world, gamma, DIAGNOSING)
    best = yield from best_success(world, cap, DIAGNOSING)
    if solution is None or solution.value is None or not best:
        return 1.0
    rng, episodes, arrivals, steps = MersenneTwister(0), 0, 0, 0
    while episodes < _EPISODES and steps < _STEPS:
        choices = _shaken(world, solution, gamma, _kept(alpha), rng)
        walk = wander(world, choices, rng.choice(world.starts), rng)
        for _, _, outcome in islice(walk, min(cap or LONGEST_WALK, LONGEST_WALK)):
            arrivals += outcome.success
            if (steps := steps + 1) % 50 == 0:
                yield min(1.0, steps / _STEPS)
        episodes += 1
    return arrivals / episodes / best


def _shaken(
    world: World, solution: Solution, gamma: float, kept: float, rng: MersenneTwister
) -> Choices:
    """The greedy policy of one shaken table. A row is drawn when it is first needed."""

    def value(state: int, action: int) -> float:
        mean, variance = solution.q[state][action], 0.0
        if mean is None:
            return float("-inf")
        for outcome in world.moves[state][action]:
            future = 0.0 if outcome.ends else solution.values[outcome.state] or 0.0
            miss = outcome.reward + gamma * future - mean
            variance += outcome.probability * (miss * miss + outcome.spread * outcome.spread)
        return rng.normalvariate(mean, kept * sqrt(variance))

    @cache
    def choices(state: int) -> list[int]:
        return [max(range(len(world.moves[state])), key=lambda action: value(state, action))]

    return choices
