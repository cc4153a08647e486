"""Exact chances of reaching a goal within the step limit, or at all if there is none."""

from rlcore.analysis.graph import (
    Choices,
    Graph,
    choice_graph,
    is_beyond,
    policy_graph,
    random_graph,
    world_graph,
)
from rlcore.analysis.iteration import BACKUPS, PRECISION, best_values
from rlcore.analysis.jobs import ON_REQUEST, Job, part
from rlcore.worlds.world import World


def best_success(world: World, cap: int | None, patience: float = ON_REQUEST) -> Job[float | None]:
    """The most that any way of playing can have, even one that watches the clock."""
    return _success(world, world_graph(world), cap, patience)


def random_success(
    world: World, cap: int | None, patience: float = ON_REQUEST
) -> Job[float | None]:
    return _success(world, random_graph(world), cap, patience)


def policy_success(
    world: World, choices: Choices, cap: int | None, patience: float = ON_REQUEST
) -> Job[float | None]:
    return _success(world, policy_graph(world, choices), cap, patience)


def success_among(
    world: World, choices: Choices, cap: int | None, patience: float = ON_REQUEST
) -> Job[float | None]:
    """The most that can be had with only these actions."""
    return _success(world, choice_graph(world, choices), cap, patience)


def _success(
    world: World, building: Job[Graph], cap: int | None, patience: float
) -> Job[float | None]:
    """The average over the starts, or None if it needs more patience."""
    if is_beyond(world, patience):
        return None
    graph = yield from part(building, 0, 0.2)
    return (yield from part(graph.remembered(patience, _chance, cap), 0.2, 1))


def _chance(graph: Graph, cap: int | None) -> Job[float]:
    chances = yield from (_eventually(graph) if cap is None else _within(graph, cap))
    return min(1.0, graph.at_start(chances))  # thirds can add up to a hair over 1


def _eventually(graph: Graph) -> Job[list[float]]:
    """The chance is the value at γ 1, if success pays 1 and nothing else pays."""
    options = []
    for count, choices in enumerate(graph.options, 1):
        options.append([(success, success, ending, rest) for _, success, ending, rest in choices])
        if count % BACKUPS == 0:
            yield 0.0
    return (yield from best_values(graph, options, 1.0))


def _within(graph: Graph, cap: int) -> Job[list[float]]:
    """Works back from the last step. Only a node whose targets have just risen can rise."""
    options, sources, depths = graph.options, graph.sources, graph.depths
    chances = [0.0] * len(options)
    stirred, count = set(graph.winning), 0
    for taken in reversed(range(cap)):
        risen = {}
        for node in stirred:
            count += 1
            if not count % BACKUPS:
                yield 1 - taken / cap
            if depths[node] > taken:  # the agent cannot be here so soon
                continue
            best = 0.0
            for _, success, _, branches in options[node]:
                for chance, target in branches:
                    success += chance * chances[target]  # noqa: PLW2901
                if success > best:
                    best = success
            if best > chances[node] * (1 + PRECISION):
                risen[node] = best
        if not risen:
            break
        for node, best in risen.items():
            chances[node] = best
        stirred = set().union(*map(sources.__getitem__, risen))
    return chances
