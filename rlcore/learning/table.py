"""The Q-table, and the one update rule."""

from collections.abc import Iterable
from functools import cache

from rlcore.rng import MersenneTwister

Estimate = tuple[float, tuple[int, ...], tuple[float, ...]]
"""What a state is worth, the actions that it comes from, and their values if it blends them."""


@cache
def _untried(actions: int) -> Estimate:
    return 0.0, tuple(range(actions)), ()


class Table:
    """Values by state and action. Each state's best is kept ready, as most steps only read it."""

    __slots__ = ("best", "values")

    def __init__(self, sizes: Iterable[int]) -> None:
        self.values = [[0.0] * size for size in sizes]
        self.best = list(map(_untried, map(len, self.values)))

    def update(self, state: int, action: int, target: float, alpha: float) -> tuple[float, float]:
        """Moves a value part of the way to its target. Gives the old value and the new."""
        row = self.values[state]
        old = row[action]
        new = old + alpha * (target - old)
        if new != old:
            row[action] = new
            best = self.best[state][0]
            if new > best:
                self.best[state] = new, (action,), ()
            elif old == best or new == best:
                self._rank(state)
        return old, new

    def adopt(self, state: int, other: "Table", other_state: int) -> None:
        """Takes over a row of another table."""
        self.values[state], self.best[state] = other.values[other_state], other.best[other_state]

    def _rank(self, state: int) -> None:
        row = self.values[state]
        best = max(row)
        if row.count(best) == 1:
            self.best[state] = best, (row.index(best),), ()
        else:
            self.best[state] = best, tuple([a for a, q in enumerate(row) if q == best]), ()


class DoubleTable(Table):
    """Double Q-learning's two tables. Its own values, which steer the agent, are their mean."""

    __slots__ = ("halves", "learning")

    def __init__(self, sizes: Iterable[int]) -> None:
        super().__init__(sizes)
        self.halves = Table(map(len, self.values)), Table(map(len, self.values))
        self.learning = 0  # the half that the coin last chose

    def toss(self, rng: MersenneTwister) -> int:
        """Picks the half that the next update changes."""
        self.learning = 0 if rng.random() < 0.5 else 1
        return self.learning

    def update(self, state: int, action: int, target: float, alpha: float) -> tuple[float, float]:
        old, new = self.halves[self.learning].update(state, action, target, alpha)
        if new != old:
            a, b = self.halves
            self.values[state][action] = (a.values[state][action] + b.values[state][action]) / 2
            self._rank(state)
        return old, new

    def adopt(self, state: int, other: Table, other_state: int) -> None:
        assert isinstance(other, DoubleTable)
        super().adopt(state, other, other_state)
        for half, other_half in zip(self.halves, other.halves, strict=True):
            half.adopt(state, other_half, other_state)
