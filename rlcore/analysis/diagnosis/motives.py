"""Worlds in which perfect learning would still not bring the robot to the goal."""

from rlcore.analysis.diagnosis.advice import (
    Cure,
    Diagnosis,
    cure,
    figure,
    percent,
    retiled,
    roomy_cap,
)
from rlcore.analysis.diagnosis.evidence import Evidence
from rlcore.analysis.diagnosis.search import blind_luck, search_cure
from rlcore.analysis.elimination import policy_values
from rlcore.analysis.graph import is_big, policy_graph, steps_to_goal, world_graph
from rlcore.analysis.jobs import WATCHING, Job
from rlcore.analysis.memo import per_world
from rlcore.analysis.solution import optimal_choices, solve
from rlcore.analysis.success import best_success, success_among
from rlcore.worlds.tiles import CLIFF, FLOOR
from rlcore.worlds.world import World

RARELY = 0.5
"""A chance of success, or a share of the best possible one."""

_FAR_SIGHTED = (0.9, 0.99, 0.999)  # γ
_ROUNDING = 1e-14  # a share of a value that floating point can barely hold


def motive(evidence: Evidence, shortest: int) -> Job[Diagnosis | None]:
    world = evidence.world
    if not evidence.thriving(shortest):
        found = (
            (yield from _paid_to_wander(evidence, shortest))
            or _nothing_pays(evidence)
            or _faint_goal(evidence, shortest)
        )
        if found or is_big(world):
            return found
        if found := (yield from _hard_world(evidence, shortest)):
            return found
    if len(evidence.prizes) > 1 and not is_big(world):
        return (yield from _lesser_prize(evidence))
    return None


def _paid_to_wander(evidence: Evidence, shortest: int) -> Job[Diagnosis | None]:
    settings, prize = evidence.settings, evidence.prizes[-1]
    pay, gamma = settings.step_reward, settings.gamma
    if pay <= 0 or pay < prize * (1 - gamma):
        return None
    worth = "without limit" if gamma == 1 else figure(pay / (1 - gamma))
    luck = yield from blind_luck(evidence.world, settings.max_steps)
    return Diagnosis(
        code="paid-to-wander",
        message=f"{evidence.record}. Every step pays {figure(pay)}, so wandering for ever is worth "
        f"{'more and more' if gamma == 1 else worth}, while arriving pays {figure(prize)} and ends "
        "the episode.",
        cure=search_cure("Stop paying for steps", evidence, luck, shortest),
    )


def _nothing_pays(evidence: Evidence) -> Diagnosis | None:
    settings, prize = evidence.settings, evidence.prizes[-1]
    if prize > 0 or settings.step_reward:
        return None
    return Diagnosis(
        code="no-reward",
        message=f"The star pays {figure(prize)} and steps are free, so the robot has never seen a "
        "reward. Nothing tells it that arriving is good.",
        cure=cure("Make the star pay 1", settings, goal_reward=1.0, ties="random"),
    )


def _faint_goal(evidence: Evidence, shortest: int) -> Diagnosis | None:
    """The goal's pull at the start is lost in rounding, or in the rewards' noise."""
    settings = evidence.settings
    share, cost = settings.gamma ** (shortest - 1), abs(settings.step_reward)
    pull = share * (abs(evidence.prizes[-1]) + cost)
    if share > 0.1 or pull > max(cost * _ROUNDING, settings.noise / 20):
        return None
    gamma = next((g for g in _FAR_SIGHTED if g**shortest > 0.4), 0.9999)
    left = "nothing" if share == 0 else "almost nothing"
    return Diagnosis(
        code="short-sighted",
        message=f"{evidence.record}. With γ = {settings.gamma:g}, a reward {shortest:,} steps away "
        f"counts for {left}, so no move at the start looks better than another.",
        cure=cure(f"Raise γ to {gamma}", settings, gamma=gamma),
    )


def _hard_world(evidence: Evidence, shortest: int) -> Job[Diagnosis | None]:
    world, settings, cap = evidence.world, evidence.settings, evidence.settings.max_steps
    best = yield from best_success(world, cap, WATCHING)
    if best is None:
        return None
    if best < RARELY:
        cause, remedy = yield from _hazard(evidence, shortest)
        message = (
            f"{evidence.record}, but even perfect play would arrive in only {percent(best)} of "
            f"episodes. {cause}"
        )
        return Diagnosis(code="hard-world", message=message, cure=remedy)

    willing = yield from _willing(world, settings.gamma, cap)
    if willing is None or willing >= RARELY * best:
        return None
    for gamma in _FAR_SIGHTED:
        if gamma > settings.gamma and ((yield from _willing(world, gamma, cap)) or 0) > 0.8 * best:
            return Diagnosis(
                code="short-sighted",
                message=f"{evidence.record}. With γ = {settings.gamma:g}, a reward {shortest:,} "
                "steps away counts for too little to be worth the trip.",
                cure=cure(f"Raise γ to {gamma}", settings, gamma=gamma),
            )
    return _bad_bargain(evidence)


def _hazard(evidence: Evidence, shortest: int) -> Job[tuple[str, Cure]]:
    """Why the best chance is poor."""
    world, settings = evidence.world, evidence.settings
    graph = yield from world_graph(world)
    steps = yield from steps_to_goal(graph)
    if cut_off := [world.place(s) for node, s in enumerate(world.starts) if node not in steps]:
        grid = retiled(settings.map, cut_off, FLOOR)
        return "Some starts are cut off.", cure("Remove those starts", settings, map=grid)
    furthest = max(steps[node] for node in range(graph.starts))
    cap = roomy_cap(max(10 * furthest, 10 * len(graph.states), settings.max_steps or 0))
    if settings.slip and ((yield from best_success(world, cap, WATCHING)) or 0) < 0.8:
        return "The ground is too slippery.", cure("Stop the slipping", settings, slip=0.0)
    return "The step limit is too tight.", cure(f"Allow {cap:,} steps", settings, max_steps=cap)


def _bad_bargain(evidence: Evidence) -> Diagnosis | None:
    """The goal can be reached, but the rewards make something else a better deal."""
    settings, code = evidence.settings, "hard-world"
    if settings.cliff_reward > 0 and CLIFF in evidence.world.tiles:
        code, cause = "paid-to-wander", "Falling off the cliff pays better than arriving"
        remedy = cure("Make falling cost", settings, cliff_reward=-settings.cliff_reward)
    elif settings.step_reward < 0:
        cause = f"Each step costs {figure(-settings.step_reward)}, so ending early is a better deal"
        goal = settings.goal_reward if evidence.prizes[-1] > 0 else 1.0
        free = {"step_reward": 0.0, "gamma": min(settings.gamma, 0.99), "goal_reward": goal}
        remedy = cure("Make steps free", settings, reset=True, ties="random", **free)
    elif settings.slip:
        cause = "One slip on the way costs too much"
        remedy = cure("Stop the slipping", settings, slip=0.0)
    else:
        return None
    message = f"{evidence.record}. {cause}: even the best policy rarely goes there."
    return Diagnosis(code=code, message=message, cure=remedy)


@per_world
def _willing(world: World, gamma: float, cap: int | None) -> Job[float | None]:
    """The best chance of success for a robot that makes only optimal moves."""
    solution = yield from solve(world, gamma, WATCHING)
    if solution is None:
        return None
    return (yield from success_among(world, optimal_choices(world, solution), cap, WATCHING))


def _lesser_prize(evidence: Evidence) -> Job[Diagnosis | None]:
    settings, prize = evidence.settings, evidence.prizes[-1]
    for gamma in _FAR_SIGHTED:
        if gamma <= settings.gamma:
            continue
        if (yield from _regret(evidence.world, settings.gamma, gamma)) > prize / 3:
            return Diagnosis(
                code="short-sighted",
                message=f"With γ = {settings.gamma:g}, the far prize of {figure(prize)} shrinks so "
                "much on the way that a nearer, smaller one looks better.",
                cure=cure(
                    f"Raise γ to {gamma}" + " and explore" * (settings.epsilon < 1),
                    settings,
                    gamma=gamma,
                    epsilon=1.0,
                ),
            )
    return None


@per_world
def _regret(world: World, gamma: float, far: float) -> Job[float]:
    """What the policy that is optimal at one γ gives up, as judged at another."""
    near_sighted = yield from solve(world, gamma, WATCHING)
    far_sighted = yield from solve(world, far, WATCHING)
    if near_sighted is None or far_sighted is None or far_sighted.value is None:
        return 0.0
    graph = yield from policy_graph(world, optimal_choices(world, near_sighted))
    values = yield from policy_values([options[0] for options in graph.options], far)
    return far_sighted.value - graph.at_start(values)
