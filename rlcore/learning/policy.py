"""Choosing an action: ε-greedy."""

from rlcore.learning.records import Choice
from rlcore.learning.table import Table
from rlcore.rng import MersenneTwister, to_unit


class Policy:
    """Draws `random()`, and explores if that is below ε. Otherwise it takes a best action."""

    __slots__ = (
        "_below",
        "_best",
        "_first_wins",
        "_high",
        "_low",
        "_surely_greedy",
        "_tied",
        "_values",
        "_words",
        "epsilon",
    )

    def __init__(self, table: Table, rng: MersenneTwister, epsilon: float, ties: str) -> None:
        self._values, self._best = table.values, table.best
        self._words, self._below = rng.words, rng.below
        self._first_wins = ties == "first"
        self.set_epsilon(epsilon)

    def set_epsilon(self, epsilon: float) -> None:
        self.epsilon = epsilon
        # From here up, the first of the draw's two words settles it, so no float need be made.
        self._surely_greedy = int(epsilon * 2**32) + 32

    def choose(self, state: int) -> int:
        high = self._high = next(self._words)
        self._low = next(self._words)
        tied = self._tied = self._best[state][1]
        if high < self._surely_greedy and to_unit(high, self._low) < self.epsilon:
            return self._below(len(self._values[state]))
        if self._first_wins or len(tied) == 1:
            return tied[0]
        return tied[self._below(len(tied))]

    def reasons(self, action: int, epsilon: float) -> Choice:
        """The latest choice in full."""
        return Choice(action, to_unit(self._high, self._low), epsilon, self._tied)
