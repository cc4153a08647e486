"""The goal is worth finding, but the robot has not found it, or has stopped looking too soon."""

from itertools import islice
from math import ceil, floor, inf, log10
from typing import NamedTuple

from rlcore.analysis.diagnosis.advice import (
    FREE_STEPS,
    LOWER_EPSILON,
    QUIET,
    RANDOM_TIES,
    Diagnosis,
    Fix,
    allow_steps,
    cure,
    fence_holes,
    figure,
)
from rlcore.analysis.diagnosis.evidence import MANY_TRIES, Evidence
from rlcore.analysis.graph import any_action, is_big
from rlcore.analysis.jobs import DIAGNOSING, Job
from rlcore.analysis.memo import per_world
from rlcore.analysis.success import best_success
from rlcore.analysis.walk import wander
from rlcore.rng import MersenneTwister
from rlcore.worlds.tiles import CLIFF, HOLE
from rlcore.worlds.world import World

SURPRISE = 8
"""A blind search takes this many times its average only once in about 3,000 runs."""

# A blind search that takes longer than either on average is not worth waiting for.
_HOPELESS_STEPS, _HOPELESS_EPISODES = 50_000, 2_000
_SLOW_EPISODES = 100
_TIRESOME = 200  # tries
_EASY = 2_000  # steps: a blind search this short needs no help
_ARRIVALS = 40  # enough for a fair average
_FADED, _GONE = 0.1, 0.02  # ε
_WAYS = {"N": "up", "S": "down", "E": "right", "W": "left"}


class Luck(NamedTuple):
    """How long a random walker takes to reach a goal, on average."""

    steps: float
    episodes: float
    falls: bool
    """Whether most of its episodes end badly before the step limit."""

    @property
    def slow(self) -> bool:
        return self.episodes > _SLOW_EPISODES

    @property
    def hopeless(self) -> bool:
        return self.steps > _HOPELESS_STEPS or self.episodes > _HOPELESS_EPISODES


@per_world
def blind_luck(world: World, cap: int | None) -> Job[Luck]:
    """Found by walking, which takes no longer in a huge world than in a small one."""
    rng, choices, budget = MersenneTwister(0), any_action(world), 6 * _HOPELESS_STEPS
    steps = episodes = arrivals = falls = 0
    while arrivals < _ARRIVALS and steps < budget:
        walk = wander(world, choices, rng.choice(world.starts), rng)
        for _, _, outcome in islice(walk, min(cap or budget, budget - steps)):
            if outcome.ends:
                arrivals += outcome.success
                falls += not outcome.success
            if (steps := steps + 1) % 500 == 0:
                yield steps / budget
        episodes += 1
    waits = (steps / arrivals, episodes / arrivals) if arrivals else (inf, inf)
    return Luck(*waits, falls=2 * falls > episodes)


def failed_search(evidence: Evidence, shortest: int) -> Job[list[Diagnosis]]:
    if not evidence.starved:
        return []
    settings = evidence.settings
    luck = yield from blind_luck(evidence.world, settings.max_steps)
    if not _overdue(evidence, luck):
        return []
    code, cause = _why_lost(evidence, luck)
    remedy = cure(settings, *search_aids(evidence, luck, shortest))
    if not (remedy["settings"] or evidence.changed):  # a reset alone would repeat the same run
        explore = Fix("explore more", {"epsilon": 0.2, "epsilon_decay": 1.0})
        again = Fix("try another seed", {"seed": settings.seed + 1})
        remedy = cure(settings, explore if evidence.epsilon < 0.2 else again)
    found = Diagnosis(code=code, message=f"{evidence.record} {cause}", cure=remedy)

    # On a blank table with random ties every move is random, so there ε makes no difference.
    blind = evidence.start_value == 0 and not _tied(evidence)
    if blind or settings.step_reward > 0 or luck.slow or not _faded(evidence, _FADED):
        return [found]
    early = _early_decay(evidence, luck, "while it had no reward to follow")
    return [early, found] if settings.epsilon >= 0.5 else [found, early]


def _overdue(evidence: Evidence, luck: Luck) -> bool:
    """Whether the drought is surprising for this world, or is unlikely ever to end."""
    drought = evidence.drought
    expected = max(drought.steps / luck.steps, drought.episodes / luck.episodes)  # arrivals
    surprising = expected >= SURPRISE + 3 * drought.arrivals
    if drought.tries < MANY_TRIES:
        return surprising and not _stale(evidence)
    doomed = luck.hopeless or (_tied(evidence) and evidence.epsilon < 0.3)
    # An episode that falls into a hole is soon over, so on a lake hundreds of them are normal,
    # unless costs have taught the robot to jump in.
    normal = luck.falls and evidence.start_value >= 0
    return surprising or doomed or (drought.tries >= _TIRESOME and not normal)


def _why_lost(evidence: Evidence, luck: Luck) -> tuple[str, str]:
    world, settings = evidence.world, evidence.settings
    if settings.step_reward > 0:
        return "paid-to-wander", (
            f"Every step pays {figure(settings.step_reward)}, so the moves it has tried look "
            "better than the rest, and it keeps repeating them."
        )
    if _tied(evidence):
        heading = world.actions[world.starts[0]][evidence.start_moves[0]]
        return "stuck-on-ties", (
            "Its moves tie at 0, and a tie goes to the first on its list, so it keeps going "
            f"{_WAYS[heading]}."
        )
    if settings.noise:
        cause = "Noise makes pointless moves look rewarding, so it keeps repeating them."
    elif _stale(evidence):
        cause = "It still trusts what it learned before the change, though no reward comes."
    elif _fears_cliff(evidence):
        cause = "Its values count the falls that exploring brings, so it keeps far from the cliff."
    elif settings.step_reward < 0 and luck.falls:
        cause = "It sees only costs and no reward, so ending the episode early looks best."
    elif luck.hopeless:
        cause = "It has no reward to follow, and random moves would hardly ever get there."
    else:
        cause = "With no reward to follow, it is still searching blindly."
    return "no-reward", cause


def _tied(evidence: Evidence) -> bool:
    blank = evidence.start_value == 0 and len(evidence.start_moves) > 1
    return blank and evidence.settings.ties == "first" and evidence.epsilon < 0.75


def _fears_cliff(evidence: Evidence) -> bool:
    """Whether the falls that exploring brings cost more than arriving pays."""
    dread = -evidence.settings.cliff_reward * evidence.epsilon / 4
    near = CLIFF in evidence.world.tile_set and evidence.start_value < 0
    return near and evidence.on_policy and dread > evidence.prizes[-1] > 0


def _stale(evidence: Evidence) -> bool:
    return evidence.changed and evidence.start_value > 0


def settled_early(evidence: Evidence, _shortest: int) -> Job[list[Diagnosis]]:
    """It keeps to a poor route, or to jumping into a hole, and no longer looks for better."""
    world, cap, value = evidence.world, evidence.settings.max_steps, evidence.start_value
    if not value or not _faded(evidence, _GONE if value > 0 else _FADED):
        return []
    if evidence.recent.episodes < 2 * MANY_TRIES or is_big(world):
        return []
    best = (yield from best_success(world, cap, DIAGNOSING)) or 0
    if evidence.recent.rate >= best / (3 if value > 0 else 20):
        return []
    luck = yield from blind_luck(world, cap)
    if value < 0 and not luck.falls:  # costs will keep it exploring
        return []
    return [_early_decay(evidence, luck, "before it had found a good route")]


def _faded(evidence: Evidence, below: float) -> bool:
    return evidence.epsilon < min(below, evidence.settings.epsilon / 2)


def _early_decay(evidence: Evidence, luck: Luck, when: str) -> Diagnosis:
    settings = evidence.settings
    nines = max(2, ceil(log10(10 * min(luck.episodes, _HOPELESS_EPISODES))))
    decay = round(1 - 0.1**nines, nines)
    if decay <= settings.epsilon_decay and settings.epsilon == 1:
        decay = 1.0
    slowly = Fix("explore for longer", {"epsilon": 1.0, "epsilon_decay": decay})
    return Diagnosis(
        code="early-decay",
        message=f"{evidence.record} Its ε faded from {settings.epsilon:g} to under "
        f"{min(_FADED, settings.epsilon / 2):g}, so it stopped exploring {when}.",
        cure=cure(settings, slowly, *[FREE_STEPS] * (luck.falls and settings.step_reward < 0)),
    )


def search_aids(evidence: Evidence, luck: Luck, shortest: int) -> list[Fix]:
    """Whatever it takes for the robot to find the goal."""
    world, settings = evidence.world, evidence.settings
    aids = [QUIET]
    if _fears_cliff(evidence):
        aids.append(Fix("use Q-learning", {"algorithm": "q-learning"}))
    if not luck.hopeless and (luck.falls or luck.steps <= _EASY):
        return aids + [FREE_STEPS] * (settings.step_reward > 0 or luck.falls) + [RANDOM_TIES]

    # A cost makes tried moves look worse than untried ones, so the robot sweeps the whole map.
    if settings.step_reward >= 0:
        cost = 10.0 ** floor(log10(abs(evidence.prizes[-1] or 1) / shortest / 2))
        aids.append(Fix("charge for steps", {"step_reward": -cost}))
    if HOLE in world.tile_set:  # or it would jump in, to stop paying
        aids.append(fence_holes(settings.map))
    if (settings.max_steps or inf) < 10 * len(world.acting):
        aids.append(allow_steps(10 * len(world.acting)))
    if settings.epsilon > 0.5:  # which would undo the sweep
        aids.append(LOWER_EPSILON)
    return aids
