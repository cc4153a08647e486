"""What the loop reports: its last step in full, and a few bytes for each episode."""

from array import array
from typing import NamedTuple

from rlcore.learning.table import Estimate
from rlcore.rng import to_unit
from rlcore.worlds.world import Outcome

TIMED_OUT, FAILED, SUCCEEDED = range(3)
"""How an episode ended."""

EPSILON_SCALE = 10_000
"""The log holds ε in ten-thousandths."""


Pick = tuple[int, int | None, int, float, tuple[int, ...]]
"""A `Choice` as a plain tuple, which is much quicker to make."""


class Choice(NamedTuple):
    action: int
    high: int | None = None
    low: int = 0
    """The two words of the draw."""
    epsilon: float = 0.0
    best: tuple[int, ...] = ()
    """The actions that shared the best value."""

    @property
    def draw(self) -> float | None:
        """The number that was held against ε, or None if a person chose."""
        return None if self.high is None else to_unit(self.high, self.low)

    @property
    def explored(self) -> bool:
        return self.draw is not None and self.draw < self.epsilon


class Step(NamedTuple):
    """One move and its update: `new = old + alpha * (target - old)`."""

    state: int
    choice: Choice
    outcome: Outcome
    reward: float
    future: Estimate
    target: float
    old: float
    new: float
    alpha: float
    gamma: float
    epsilon: float
    half: int | None
    """Which of Double Q-learning's tables `old` and `new` belong to."""
    ending: int | None
    """How the episode ended, if this step was its last."""


class EpisodeLog:
    """One entry in each column for every finished episode: 15 bytes in all."""

    def __init__(self) -> None:
        self.steps = array("I")
        self.returns = array("d")
        self.epsilons = array("H")
        self.endings = array("B")

    def __len__(self) -> int:
        return len(self.steps)

    def truncate(self, episodes: int) -> None:
        for column in vars(self).values():
            del column[episodes:]
