"""The Q-table. Each state's best is kept ready, as most steps only read it."""

import marshal
from collections.abc import Iterable
from functools import cache
from math import inf
from typing import Any

Estimate = tuple[float, tuple[int, ...], tuple[float, ...]]
"""What a state is worth, the actions that it comes from, and their values if it blends them."""

PLAIN_MARSHAL = 2
"""The last version of marshal's format that spends no time looking for shared objects."""


def ranked(row: list[float]) -> Estimate:
    """A row's best value, and every action that has it."""
    if len(row) == 4:  # most rows are, and have one best. Spelt out, that is twice as quick
        a, b, c, d = row
        if a > b and a > c and a > d:
            return a, (0,), ()
        if b > a and b > c and b > d:
            return b, (1,), ()
        if c > d and c > a and c > b:
            return c, (2,), ()
        if d > c and d > a and d > b:
            return d, (3,), ()
    top, action = -inf, 0
    for value in row:  # quicker in the browser than max and enumerate
        if value > top:
            top = value
            tied: tuple[int, ...] = (action,)
        elif value == top:
            tied += (action,)
        action += 1  # noqa: SIM113
    return top, tied, ()


@cache
def _untried(actions: int) -> Estimate:
    return 0.0, tuple(range(actions)), ()


class Table:
    __slots__ = ("best", "values")

    def __init__(self, sizes: Iterable[int]) -> None:
        self.values = [[0.0] * size for size in sizes]
        self.best = list(map(_untried, map(len, self.values)))

    def __getstate__(self) -> object:
        """For checkpoints. Marshal is several times quicker than pickle at lists of numbers."""
        return marshal.dumps(self.values, PLAIN_MARSHAL)

    def __setstate__(self, state: Any) -> None:
        self.values = marshal.loads(state)
        self.best = [ranked(row) if any(row) else _untried(len(row)) for row in self.values]

    def adopt(self, state: int, other: "Table", other_state: int) -> None:
        """Takes over a row of another table."""
        self.values[state], self.best[state] = other.values[other_state], other.best[other_state]


class DoubleTable(Table):
    """Double Q-learning's two tables. Its own values, which steer the agent, are their mean."""

    __slots__ = ("halves",)

    def __init__(self, sizes: Iterable[int]) -> None:
        super().__init__(sizes)
        self.halves = Table(map(len, self.values)), Table(map(len, self.values))

    def __getstate__(self) -> object:
        return super().__getstate__(), self.halves

    def __setstate__(self, state: Any) -> None:
        mean, self.halves = state
        super().__setstate__(mean)

    def average(self, state: int, action: int) -> None:
        a, b = self.halves
        self.values[state][action] = (a.values[state][action] + b.values[state][action]) / 2
        self.best[state] = ranked(self.values[state])

    def adopt(self, state: int, other: Table, other_state: int) -> None:
        assert isinstance(other, DoubleTable)
        super().adopt(state, other, other_state)
        for half, other_half in zip(self.halves, other.halves, strict=True):
            half.adopt(state, other_half, other_state)
