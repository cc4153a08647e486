"""The part of a world that an agent can get to, in the form that exact calculations need."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from math import fsum
from typing import Any, TypeVar

from rlcore.analysis.jobs import ON_REQUEST, Attempt, Job
from rlcore.analysis.memo import keep_latest, per_world
from rlcore.worlds.world import Outcome, World

T = TypeVar("T")

Choices = Callable[[int], Sequence[int]]
"""A policy: for a state, the actions that it picks among evenly."""

WATCHED_STATES = 20_000
"""A world with more states to act in is analysed only on request."""

_REMEMBERED = 12  # calculations for each graph, as dragging γ makes many


Option = tuple[float, float, float, tuple[tuple[float, int], ...]]
"""What one choice does: its mean reward, its chance of success, its chance of ending the episode
at all, and the chance and node of each other outcome.

It is a plain tuple because the garbage collector then ignores it, and so pauses far less.
"""


class Graph:
    """Nodes are the reachable states, numbered from the starts outwards."""

    def __init__(self, starts: Sequence[int]) -> None:
        self.starts = len(starts)
        self.states = list(starts)
        self.nodes = {state: node for node, state in enumerate(starts)}
        self.depths = [0] * len(starts)  # the fewest steps from a start
        self.sources: list[list[int]] = [[] for _ in starts]  # the nodes that lead to each
        self.options: list[tuple[Option, ...]] = []
        self.endings: dict[int, Outcome] = {}  # a way into each state that ends an episode
        self.winning: list[int] = []  # the nodes that can succeed in one step
        self.step_rewards: set[float] = set()  # what the outcomes that do not end pay
        self._attempts: dict[Hashable, Attempt[Any]] = {}

    def at_start(self, values: Sequence[float]) -> float:
        """The average over the starts."""
        return fsum(values[: self.starts]) / self.starts

    def remembered(self, patience: float, work: Callable[..., Job[T]], *args: Any) -> Job[T | None]:
        """`work(graph, *args)`, done at most once. None if it needs more patience."""
        attempt = self._attempts.pop((work, args), None) or Attempt(work, self, *args)
        self._attempts[work, args] = attempt
        keep_latest(self._attempts, _REMEMBERED)
        return attempt.within(patience)

    def extend(self, choices: Iterable[Sequence[Outcome]], share: float = 1.0) -> None:
        """Gives the next node its options, and numbers the states that they lead to."""
        node = len(self.options)
        self.options.append(tuple([self._option(node, each, share) for each in choices]))
        if any(success for _, success, _, _ in self.options[node]):
            self.winning.append(node)

    def _option(self, node: int, outcomes: Sequence[Outcome], share: float) -> Option:
        reward = success = ending = 0.0
        branches = []
        for outcome in outcomes:
            chance = outcome.probability * share
            reward += chance * outcome.reward
            if outcome.ends:
                ending += chance
                success += chance * outcome.success
                self.endings[outcome.state] = outcome
                continue
            self.step_rewards.add(outcome.reward)
            target = self.nodes.setdefault(outcome.state, len(self.states))
            if target == len(self.states):
                self.states.append(outcome.state)
                self.depths.append(self.depths[node] + 1)
                self.sources.append([node])
            elif self.sources[target][-1:] != [node]:
                self.sources[target].append(node)
            branches.append((chance, target))
        return reward, success, ending, tuple(branches)


def is_big(world: World) -> bool:
    return len(world.acting) > WATCHED_STATES


def is_beyond(world: World, patience: float) -> bool:
    """A big world with slips would use up any patience, so it is not even begun."""
    return patience < ON_REQUEST and is_big(world) and len(world.moves[world.starts[0]][0]) > 1


@per_world
def world_graph(world: World) -> Job[Graph]:
    return choice_graph(world, any_action(world))


def choice_graph(world: World, choices: Choices) -> Job[Graph]:
    """With an option for each of these actions."""
    graph = Graph(world.starts)
    for count, state in enumerate(graph.states, 1):
        graph.extend([world.moves[state][action] for action in choices(state)])
        if count % 100 == 0:
            yield count / len(world.moves)
    return graph


def policy_graph(world: World, choices: Choices) -> Job[Graph]:
    """With one option a node: to do as the policy does."""
    graph = Graph(world.starts)
    for count, state in enumerate(graph.states, 1):
        moves = [world.moves[state][action] for action in choices(state)]
        graph.extend([list(chain.from_iterable(moves))], share=1 / len(moves))
        if count % 100 == 0:
            yield count / len(world.moves)
    return graph


def any_action(world: World) -> Choices:
    """The random walker's policy."""
    return lambda state: range(len(world.moves[state]))


@per_world
def random_graph(world: World) -> Job[Graph]:
    return policy_graph(world, any_action(world))


def steps_to_goal(graph: Graph) -> Job[dict[int, int]]:
    """For the nodes that can succeed at all, nearest first: the fewest steps, with luck."""
    steps, frontier = dict.fromkeys(graph.winning, 1), list(graph.winning)
    for count, node in enumerate(frontier, 1):
        for source in graph.sources[node]:
            if source not in steps:
                steps[source] = steps[node] + 1
                frontier.append(source)
        if count % 2000 == 0:
            yield count / len(graph.states)
    return steps
