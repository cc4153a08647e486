"""The moves that a learner's training loop was seen to make."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rlcore.exercises.mistakes import Mistake

MOST_MOVES = 500_000


class Move(NamedTuple):
    """States and actions are as the learner's code spells them."""

    state: Any
    action: Any
    reward: float
    next: Any
    ends: bool
    turn: int = 0
    """As in an Outcome: which way it slipped."""


class Tape:
    def __init__(self, longest_episode: int) -> None:
        self.episodes: list[list[Move]] = []
        self.moves: list[Move] = []
        """The same moves, in one list."""
        self._longest = longest_episode
        self._paused = False

    @property
    def steps(self) -> list[int]:
        return list(map(len, self.episodes))

    def begin(self) -> None:
        """The next move opens an episode. Saying so twice does no harm."""
        if not self._paused and (not self.episodes or self.episodes[-1]):
            self.episodes.append([])

    def add(self, move: Move) -> None:
        if not self._paused:
            self._keep(move)

    def ignoring(self, function: Any) -> Callable[..., Any]:
        """A loop may try out its table as it goes, and those moves are no part of training."""

        def untaped(*args: Any, **named: Any) -> Any:
            was_paused, self._paused = self._paused, True
            try:
                return function(*args, **named)
            finally:
                self._paused = was_paused

        return untaped

    def clear(self) -> None:
        self.episodes, self.moves = [], []

    def finish(self) -> None:
        if self.episodes and not self.episodes[-1]:
            self.episodes.pop()

    def _keep(self, move: Move) -> None:
        if not self.episodes:
            self.begin()
        if len(self.episodes[-1]) >= self._longest:
            raise Mistake("long-episode", steps=self._longest)
        if len(self.moves) >= MOST_MOVES:
            raise Mistake("long-run", steps=MOST_MOVES)
        self.episodes[-1].append(move)
        self.moves.append(move)
