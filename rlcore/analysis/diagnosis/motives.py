"""Worlds in which perfect learning would still not bring the robot to the goal."""

from rlcore.analysis.diagnosis.advice import (
    FAR_SIGHTED,
    FIRM_GROUND,
    FREE_STEPS,
    RANDOM_TIES,
    Diagnosis,
    Fix,
    allow_steps,
    cure,
    fence_holes,
    figure,
    percent,
    raise_gamma,
    retile,
)
from rlcore.analysis.diagnosis.evidence import Evidence
from rlcore.analysis.diagnosis.search import Luck, blind_luck, search_aids
from rlcore.analysis.elimination import policy_values
from rlcore.analysis.graph import is_big, policy_graph, steps_to_goal, world_graph
from rlcore.analysis.jobs import DIAGNOSING, Job
from rlcore.analysis.memo import per_world
from rlcore.analysis.solution import optimal_choices, solve
from rlcore.analysis.success import best_success, success_among
from rlcore.worlds.tiles import CLIFF, FLOOR, HOLE
from rlcore.worlds.world import World

RARELY = 0.5
"""A chance of success, or a share of the best possible one."""

_MOSTLY = 0.8  # the same
_ROUNDING = 1e-14  # a share of a value that floating point can barely hold
_PAYING_STAR = Fix("make the star pay 1", {"goal_reward": 1.0})


def motive(evidence: Evidence, shortest: int) -> Job[list[Diagnosis]]:
    found = (
        (yield from _paid_to_wander(evidence, shortest))
        or _nothing_pays(evidence)
        or _faint_goal(evidence, shortest)
        or (yield from _poor_prospects(evidence, shortest))
    )
    return [found] if found else []


def _paid_to_wander(evidence: Evidence, shortest: int) -> Job[Diagnosis | None]:
    settings, prize = evidence.settings, evidence.prizes[-1]
    pay, gamma = settings.step_reward, settings.gamma
    if pay <= 0 or pay < prize * (1 - gamma):
        return None
    worth = "has no limit to its worth" if gamma == 1 else f"is worth {figure(pay / (1 - gamma))}"
    luck = yield from blind_luck(evidence.world, settings.max_steps)
    fixes = search_aids(evidence, luck, shortest) + [_PAYING_STAR] * (prize <= 0)
    return Diagnosis(
        code="paid-to-wander",
        message=f"{evidence.record} Every step pays {figure(pay)}, so wandering for ever {worth}, "
        f"while arriving pays {figure(prize)} and ends the episode.",
        cure=cure(settings, *fixes),
    )


def _nothing_pays(evidence: Evidence) -> Diagnosis | None:
    settings, prize = evidence.settings, evidence.prizes[-1]
    if prize > 0 or settings.step_reward:
        return None
    return Diagnosis(
        code="no-reward",
        message=f"The star pays {figure(prize)} and steps are free, so the robot has never seen a "
        "reward. Nothing tells it that arriving is good.",
        cure=cure(settings, _PAYING_STAR, RANDOM_TIES),
    )


def _faint_goal(evidence: Evidence, shortest: int) -> Diagnosis | None:
    """The goal's pull at the start is nothing, or is lost in rounding beside the step reward."""
    settings = evidence.settings
    share, step = settings.gamma ** (shortest - 1), abs(settings.step_reward)
    if share * (abs(evidence.prizes[-1]) + step) > step * _ROUNDING:
        return None
    gamma = next((gamma for gamma in FAR_SIGHTED if gamma**shortest > 0.1), FAR_SIGHTED[-1])
    if gamma <= settings.gamma:
        return None
    worth = "next to nothing" if share else "nothing"
    return short_sighted(evidence, shortest, f"{worth}, so no first move looks best", gamma)


def short_sighted(evidence: Evidence, shortest: int, worth: str, gamma: float) -> Diagnosis:
    return Diagnosis(
        code="short-sighted",
        message=f"{evidence.record} With γ = {evidence.settings.gamma:g}, a reward {shortest:,} "
        f"steps away counts for {worth}.",
        cure=cure(evidence.settings, raise_gamma(gamma)),
    )


def _poor_prospects(evidence: Evidence, shortest: int) -> Job[Diagnosis | None]:
    world, settings, cap = evidence.world, evidence.settings, evidence.settings.max_steps
    if is_big(world) or (best := (yield from best_success(world, cap, DIAGNOSING))) is None:
        return None
    if best < RARELY:
        cause, fix = yield from _hazard(evidence)
        return Diagnosis(
            code="hard-world",
            message=f"{evidence.record} {cause}, so even perfect play would arrive just "
            f"{percent(best)} of the time.",
            cure=cure(settings, fix),
        )

    willing = yield from _willing(world, settings.gamma, cap)
    if willing is None or willing >= RARELY * best:
        return None
    for gamma in FAR_SIGHTED if settings.gamma < 0.9 or not settings.step_reward else ():
        if (
            gamma > settings.gamma
            and ((yield from _willing(world, gamma, cap)) or 0) > _MOSTLY * best
        ):
            return short_sighted(evidence, shortest, "too little to be worth the trouble", gamma)
    return _bad_bargain(evidence, (yield from blind_luck(world, cap)))


def _hazard(evidence: Evidence) -> Job[tuple[str, Fix]]:
    """Why the best chance is poor."""
    world, settings = evidence.world, evidence.settings
    graph = yield from world_graph(world)
    open_starts = yield from _open_starts(world)
    if cut_off := [world.place(start) for start in world.starts if start not in open_starts]:
        return "Some starts are cut off", retile(
            "remove those starts", settings.map, cut_off, FLOOR
        )
    longer = allow_steps(max(10 * len(graph.states), 2 * (settings.max_steps or 0)))
    chance = yield from best_success(world, longer.values["max_steps"], DIAGNOSING)
    if settings.slip and (chance or 0) < _MOSTLY:
        return "The ground is very slippery", FIRM_GROUND
    return "The step limit is tight", longer


@per_world
def _open_starts(world: World) -> Job[set[int]]:
    """The starts from which a goal can be reached."""
    steps = yield from steps_to_goal((yield from world_graph(world)))
    return {start for node, start in enumerate(world.starts) if node in steps}


def _bad_bargain(evidence: Evidence, luck: Luck) -> Diagnosis | None:
    """The goal can be reached, but the rewards make something else a better deal."""
    settings, code = evidence.settings, "hard-world"
    if settings.cliff_reward > 0 and CLIFF in evidence.world.tile_set:
        code, cause = "paid-to-wander", "Falling off the cliff pays better than arriving"
        fixes = [Fix("make falling cost", {"cliff_reward": -settings.cliff_reward})]
    elif evidence.prizes[-1] < 0:
        cause, fixes = f"Arriving costs {figure(-evidence.prizes[-1])}", [_PAYING_STAR]
    elif settings.step_reward < 0:
        cause = f"Steps cost {figure(-settings.step_reward)} each and ending early is a better deal"
        # With free steps and no discount, dawdling would be as good as arriving.
        hurry = Fix("lower γ a little", {"gamma": min(settings.gamma, 0.99)})
        fixes = [FREE_STEPS, hurry, RANDOM_TIES] + [_PAYING_STAR] * (evidence.prizes[-1] == 0)
        if luck.slow and HOLE in evidence.world.tile_set:  # free steps would leave a blind search
            fixes = [fence_holes(settings.map)]
    elif settings.slip:
        cause, fixes = "A slip on the way costs too much", [FIRM_GROUND]
    else:
        return None
    message = f"{evidence.record} {cause}, so even the best policy rarely goes there."
    return Diagnosis(code=code, message=message, cure=cure(settings, *fixes))


@per_world
def _willing(world: World, gamma: float, cap: int | None) -> Job[float | None]:
    """The best chance of success for a robot that makes only optimal moves."""
    solution = yield from solve(world, gamma, DIAGNOSING)
    if solution is None:
        return None
    return (yield from success_among(world, optimal_choices(world, solution), cap, DIAGNOSING))


def lesser_prize(evidence: Evidence) -> Job[list[Diagnosis]]:
    """γ makes a near prize look better than a far one that pays much more."""
    world, settings, prize = evidence.world, evidence.settings, evidence.prizes[-1]
    if len(evidence.prizes) < 2 or is_big(world):
        return []
    for gamma in FAR_SIGHTED:
        if (
            gamma > settings.gamma
            and (yield from _regret(world, settings.gamma, gamma)) > prize / 3
        ):
            explore = Fix("explore more", {"epsilon": 1.0})  # or the near prize would hold it
            message = (
                f"With γ = {settings.gamma:g}, a far prize shrinks so much on the way that the "
                "robot is better off with a nearer, smaller one."
            )
            remedy = cure(settings, raise_gamma(gamma), explore)
            return [Diagnosis(code="short-sighted", message=message, cure=remedy)]
    return []


@per_world
def _regret(world: World, gamma: float, far: float) -> Job[float]:
    """What the policy that is optimal at one γ gives up, as judged at another."""
    near_sighted = yield from solve(world, gamma, DIAGNOSING)
    far_sighted = yield from solve(world, far, DIAGNOSING)
    if near_sighted is None or far_sighted is None or far_sighted.value is None:
        return 0.0
    graph = yield from policy_graph(world, optimal_choices(world, near_sighted))
    values = yield from policy_values([options[0] for options in graph.options], far)
    return far_sighted.value - graph.at_start(values)
