"""The goal is worth finding, but the robot has not found it, or found it too late."""

from itertools import islice
from math import floor, inf, log10
from typing import Any, NamedTuple

from rlcore.analysis.diagnosis.advice import (
    Cure,
    Diagnosis,
    cure,
    figure,
    retiled,
    roomy_cap,
    rounded_down,
)
from rlcore.analysis.diagnosis.evidence import Evidence
from rlcore.analysis.graph import any_action
from rlcore.analysis.jobs import Job
from rlcore.analysis.memo import per_world
from rlcore.analysis.walk import wander
from rlcore.rng import MersenneTwister
from rlcore.worlds.tiles import HOLE, WALL
from rlcore.worlds.world import World

SURPRISE = 8
"""A blind search takes this many times its average only once in about 3,000 runs."""
HOPELESS = 50_000
"""Steps. A blind search that takes longer on average is not worth waiting for."""
MANY_EPISODES = 50

_ARRIVALS = 40  # enough for a fair average
_FADED = 0.1  # ε


class Luck(NamedTuple):
    """How long a random walker takes to reach a goal, on average."""

    steps: float
    episodes: float
    falls: bool
    """Whether most of its episodes end badly before the step limit."""


@per_world
def blind_luck(world: World, cap: int | None) -> Job[Luck]:
    """Found by walking, which takes no longer in a huge world than in a small one."""
    rng, choices, budget = MersenneTwister(0), any_action(world), 6 * HOPELESS
    steps = episodes = arrivals = falls = 0
    while arrivals < _ARRIVALS and steps < budget:
        walk = wander(world, choices, rng.choice(world.starts), rng)
        for _, _, outcome in islice(walk, min(cap or budget, budget - steps)):
            arrivals += outcome.success
            falls += outcome.ends and not outcome.success
            if (steps := steps + 1) % 500 == 0:
                yield steps / budget
        episodes += 1
    if not arrivals:
        return Luck(inf, inf, 2 * falls > episodes)
    return Luck(steps / arrivals, episodes / arrivals, 2 * falls > episodes)


def failed_search(evidence: Evidence, shortest: int) -> Job[list[Diagnosis]]:
    settings = evidence.settings
    if evidence.found_at is not None or evidence.found_in_this_world:
        return []
    luck = yield from blind_luck(evidence.world, settings.max_steps)
    tied = settings.ties == "first" and not (settings.step_reward or settings.noise)
    tied = tied and evidence.epsilon < 0.75 and not evidence.found_earlier
    hopeless = luck.steps > HOPELESS or (tied and evidence.epsilon < 0.3)
    overdue = evidence.steps >= SURPRISE * luck.steps and not evidence.found_earlier
    stale = evidence.found_earlier and evidence.steps >= SURPRISE * luck.steps
    if not (overdue or ((hopeless or stale) and evidence.tries >= MANY_EPISODES)):
        return []

    if settings.step_reward > 0:
        message = (
            f"{evidence.record}. Every step pays {figure(settings.step_reward)}, so the moves it "
            "has tried look better than the rest, and it keeps repeating them."
        )
        remedy = search_cure("Stop paying for steps", evidence, luck, shortest)
        return [Diagnosis(code="paid-to-wander", message=message, cure=remedy)]
    found = [_stuck_on_ties(evidence, luck, shortest)] if tied else []
    faded = evidence.epsilon < min(_FADED, settings.epsilon / 2)
    if faded and luck.steps <= HOPELESS and (tied or settings.noise):
        found.insert(0, _early_decay(evidence, luck))
    return found or [_no_reward(evidence, luck, shortest)]


def _stuck_on_ties(evidence: Evidence, luck: Luck, shortest: int) -> Diagnosis:
    world = evidence.world
    way = {"N": "up", "S": "down", "E": "right", "W": "left"}[world.actions[world.starts[0]][0][0]]
    return Diagnosis(
        code="stuck-on-ties",
        message=f"{evidence.record}. Its moves tie at 0, and it settles a tie by taking the first "
        f"on its list, so it keeps going {way}.",
        cure=search_cure("Break ties at random", evidence, luck, shortest),
    )


def _early_decay(evidence: Evidence, luck: Luck) -> Diagnosis:
    nines = max(2, floor(log10(luck.episodes * 20)))
    return Diagnosis(
        code="early-decay",
        message=f"ε faded from {figure(evidence.settings.epsilon)} to below {_FADED} before the "
        f"robot had found {evidence.goal}. It stopped exploring while it had nothing to exploit.",
        cure=cure(
            "Let ε fade slowly",
            evidence.settings,
            epsilon=1.0,
            epsilon_decay=round(1 - 0.1**nines, nines),
        ),
    )


def _no_reward(evidence: Evidence, luck: Luck, shortest: int) -> Diagnosis:
    settings, label = evidence.settings, "Explore more"
    if luck.steps > HOPELESS:
        cause = f"Moving at random, it would need over {HOPELESS:,} steps to stumble on it."
    elif evidence.found_earlier:
        cause, label = (
            "It still trusts the values that it learned before the change.",
            "Start afresh",
        )
    elif settings.step_reward < 0 and luck.falls:
        cause = "Until it does, steps only cost, so ending the episode early looks best."
        label = "Make steps free"
    else:
        cause = f"Random moves would find it about every {rounded_down(round(luck.steps)):,} steps."
    return Diagnosis(
        code="no-reward",
        message=f"{evidence.record}, so it has no reward to learn from. {cause}",
        cure=search_cure(label, evidence, luck, shortest),
    )


def search_cure(label: str, evidence: Evidence, luck: Luck, shortest: int) -> Cure:
    """Whatever it takes for the robot to find the goal. The label is for when that is little."""
    world, settings = evidence.world, evidence.settings
    values: dict[str, Any] = {"ties": "random"}
    if settings.step_reward > 0 or luck.falls:
        values["step_reward"] = 0.0
    if label == "Explore more":
        values["epsilon"] = max(0.5, settings.epsilon)
    if luck.steps <= (HOPELESS if luck.falls else HOPELESS / 25):
        return cure(label, settings, **values)

    # A cost makes tried moves look worse than untried ones, so the robot sweeps the whole map.
    steps = []
    if HOLE in world.tiles:  # or it would jump in, to stop paying
        values["map"] = retiled(settings.map, settings.map.find(HOLE), WALL)
        steps.append("fence off the holes")
    values["step_reward"] = settings.step_reward
    if settings.step_reward >= 0:
        values["step_reward"] = -(
            10.0 ** floor(log10(abs(evidence.prizes[-1] or 1) / shortest / 2))
        )
        steps.append("charge for steps")
    if (settings.max_steps or inf) < (cap := roomy_cap(20 * len(world.acting))):
        values["max_steps"] = cap
        steps.append("allow longer episodes")
    if not steps or settings.epsilon > 0.5:
        values |= {"epsilon": 0.1, "epsilon_min": 0.0, "alpha": max(0.5, settings.alpha)}
    label = " and ".join(steps[:2]).capitalize() or "Search more steadily"
    return cure(label, settings, **values)
