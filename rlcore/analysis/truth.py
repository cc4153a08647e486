"""A learned table, held against the exact solution."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import chain, compress
from math import fsum
from operator import sub
from typing import Any

from rlcore.analysis.graph import Choices
from rlcore.analysis.jobs import Job
from rlcore.analysis.solution import Solution
from rlcore.learning.run import Run
from rlcore.worlds.world import World

Rows = Sequence[Sequence[float]]
"""Q-values by state and action."""

_SLICE = 500  # states


class Verdict(IntEnum):
    NONE = 0
    """The agent never acts here, or the optimal value is unbounded."""
    RIGHT = 1
    WRONG = 2
    """The greedy policy can take a move that is not optimal."""
    UNLEARNED = 3
    """Every value is still 0, and that is not the truth."""


def rows_now(run: Run) -> Rows:
    """A copy of the run's table, which stays as it is while training goes on."""
    return list(map(tuple, run.learner.table.values))


def verdicts(solution: Solution, rows: Rows, choices: Choices) -> Job[dict[int, Verdict]]:
    found = {}
    for count, (state, best) in enumerate(solution.best.items(), 1):
        if not best:
            found[state] = Verdict.NONE
        elif not any(rows[state]) and any(solution.q[state]):
            found[state] = Verdict.UNLEARNED
        else:
            found[state] = Verdict.RIGHT if set(choices(state)) <= set(best) else Verdict.WRONG
        if count % _SLICE == 0:
            yield count / len(solution.best)
    return found


def distance(solution: Solution, world: World, rows: Rows, learned_in: World) -> Job[float | None]:
    """The average gap between a Q-value and its optimal one, over the moves that can be made.

    Unbounded values are left out, and if all are, there is no distance.
    """
    total, pairs = 0.0, 0
    unedited = learned_in.same_states(world)
    for done in range(0, len(solution.q), _SLICE):
        states = solution.states[done : done + _SLICE]
        if unedited:
            table: Iterable[Sequence[float]] = map(rows.__getitem__, states)
        else:
            table = [row_for(state, world, rows, learned_in) for state in states]
        learned: Iterable[float] = chain.from_iterable(table)
        optimal: list[Any] = list(chain.from_iterable(map(solution.q.__getitem__, states)))
        if not solution.bounded:
            known = [value is not None for value in optimal]
            learned, optimal = compress(learned, known), list(compress(optimal, known))
        total += fsum(map(abs, map(sub, learned, optimal)))
        pairs += len(optimal)
        yield done / len(solution.q)
    return total / pairs if pairs else None


def row_for(state: int, world: World, rows: Rows, learned_in: World) -> Sequence[float]:
    """A state's values in a table from before the map was edited, if it was."""
    then = state if learned_in is world else learned_in.match(state, world)
    return [0.0] * len(world.actions[state]) if then is None else rows[then]
