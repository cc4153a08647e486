"""The exact solution of a world: the values that Q-learning is heading for."""

from typing import NamedTuple

from rlcore.analysis.graph import Choices, Graph, Option, is_beyond, world_graph
from rlcore.analysis.iteration import best_values
from rlcore.analysis.jobs import ON_REQUEST, Job, part
from rlcore.worlds.world import World

TIE = 1e-9
"""Actions tie if their values differ by less than this share."""

_UNBOUNDED = 1e25

ENDLESS_GAIN = "With γ 1, the agent can collect rewards for ever, so its value has no limit."
ENDLESS_LOSS = "With γ 1, the agent may have to pay for ever, so its value has no limit."


class Solution(NamedTuple):
    """Its tables are by state, and hold the reachable states only. None is an unbounded value."""

    values: dict[int, float | None]
    q: dict[int, tuple[float | None, ...]]
    best: dict[int, tuple[int, ...]]
    """The optimal actions. There are none where the value is unbounded."""
    value: float | None
    """At the start, or the average over several."""
    reason: str | None
    """Why `value` is None, if it is."""
    states: list[int]
    bounded: bool
    """Whether every Q-value is."""


def solve(world: World, gamma: float, patience: float = ON_REQUEST) -> Job[Solution | None]:
    """None if it needs more patience. The step limit plays no part, as a time-out bootstraps."""
    if is_beyond(world, patience):
        return None
    graph = yield from part(world_graph(world), 0, 0.2)
    return (yield from part(graph.remembered(patience, _solve, gamma), 0.2, 1))


def optimal_choices(world: World, solution: Solution) -> Choices:
    """Where the value is unbounded, any action will do."""
    return lambda state: solution.best[state] or range(len(world.moves[state]))


def _solve(graph: Graph, gamma: float) -> Job[Solution]:
    by_node = yield from part(best_values(graph, graph.options, gamma), 0, 0.9)
    values, q, best, bounded = {}, {}, {}, True
    for node, (state, options) in enumerate(zip(graph.states, graph.options, strict=True)):
        row = [_worth(option, by_node, gamma) for option in options]
        top = max(row)
        reward, *_ = options[row.index(top)]
        margin = TIE * max(abs(top), abs(reward))
        values[state] = _bounded(top)
        q[state] = tuple(map(_bounded, row))
        bounded = bounded and None not in q[state]
        tied = [action for action, worth in enumerate(row) if worth >= top - margin]
        best[state] = () if values[state] is None else tuple(tied)
        if node % 150 == 149:
            yield 0.9 + 0.1 * node / len(by_node)

    at_starts = by_node[: graph.starts]
    value, reason = graph.at_start(by_node), None
    if None in map(_bounded, at_starts):
        reason = ENDLESS_GAIN if value > 0 else ENDLESS_LOSS
    return Solution(values, q, best, None if reason else value, reason, graph.states, bounded)


def _worth(option: Option, values: list[float], gamma: float) -> float:
    reward, _, _, branches = option
    future = 0.0
    for chance, target in branches:
        future += chance * values[target]
    return reward + gamma * future


def _bounded(value: float) -> float | None:
    return value if abs(value) < _UNBOUNDED else None
