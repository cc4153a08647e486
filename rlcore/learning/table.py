"""The Q-table. Each state's best is kept ready, as most steps only read it."""

from collections.abc import Sequence
from functools import cache
from math import inf

Estimate = tuple[float, tuple[int, ...], tuple[float, ...]]
"""What a state is worth, the actions that it comes from, and their values if it blends them."""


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

    def __init__(self, sizes: Sequence[int]) -> None:
        self.values = [[0.0] * size for size in sizes]
        self.best = list(map(_untried, sizes))

    @property
    def parts(self) -> tuple["Table", ...]:
        """Every table that it is made of."""
        return (self,)


class DoubleTable(Table):
    """Double Q-learning's two tables. Its own values, which steer the agent, are their mean."""

    __slots__ = ("halves",)

    def __init__(self, sizes: Sequence[int]) -> None:
        super().__init__(sizes)
        self.halves = Table(sizes), Table(sizes)

    @property
    def parts(self) -> tuple[Table, ...]:
        return self, *self.halves

    def average(self, state: int, action: int) -> None:
        a, b = self.halves
        self.values[state][action] = (a.values[state][action] + b.values[state][action]) / 2
        self.best[state] = ranked(self.values[state])
