"""What the three exercises have in common, so that one checker and one recorder serve them all."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from rlcore.exercises.program import Function, Program
from rlcore.exercises.rigs.tape import Tape
from rlcore.exercises.values import is_number
from rlcore.learning.settings import Settings

Values = dict[tuple[Any, Any], float]
"""A Q-table of any kind, by state and action, without its zeros."""


class Conclusion(NamedTuple):
    sentence: str
    picture: str = ""
    """Text to print."""
    route: list[int] | None = None
    """Where the learner's own code says that the best moves lead."""


class Rig(ABC):
    trainer: ClassVar[str]
    """The function that trains."""
    mover: ClassVar[str]
    """What it makes its moves with."""
    actions: ClassVar[Sequence[Any]]
    shape: ClassVar[str]
    """Its kind of table, in words."""
    settings_used: ClassVar[Sequence[str]]

    def __init__(self, program: Program, settings: Settings, episodes: int) -> None:
        self.program, self.settings, self.episodes = program, settings, episodes
        self.world = settings.build_world()
        self.cells = {self.key(cell): cell for cell in range(len(self.world.moves))}
        """The board's state for each of the learner's."""
        self.counts: list[int] | None = None
        """The step counts that the trainer returned, if it is meant to."""

    def key(self, cell: int) -> Any:
        """How the learner's code spells one of the board's states."""
        return cell

    @abstractmethod
    def train(self, call: Function, tape: Tape) -> Any:
        """Gives `call` the trainer's arguments, tapes the moves, and returns the table."""

    @abstractmethod
    def conclude(self, table: Any) -> Conclusion:
        """Puts a trained table to use, with the learner's own function for that if there is one."""

    def heading(self, action: Any) -> str:
        return action if isinstance(action, str) else self.settings.order[action]

    def column(self, action: Any) -> int:
        """Where the board keeps one of the learner's actions."""
        return self.world.actions[0].index(self.heading(action))

    def epsilon(self, episode: int) -> float:
        """As it should be in this episode."""
        return self.settings.epsilon

    def their_epsilons(self, episodes: int) -> list[float]:
        """For each episode, as the learner's code works it out if it does."""
        return list(map(self.epsilon, range(episodes)))

    def is_stuck(self, values: Values, tape: Tape) -> bool:
        """Whether `np.argmax` has kept the robot going one way, so that nothing was learned."""
        return False

    def new_tape(self) -> Tape:
        return Tape(self.longest_episode)

    @property
    def longest_episode(self) -> int:
        """Far more moves than an episode should have."""
        return 20 * max(self.settings.max_steps or 5000, 100)

    def value(self, table: Any, state: Any, action: Any) -> Any:
        return table.get((state, action), 0.0)

    def read(self, table: Any) -> Values | None:
        """None if it is not this exercise's kind of table."""
        try:
            entries = list(self._entries(table))
        except (TypeError, ValueError, LookupError):
            return None
        if not all(is_number(value) for _, value in entries):
            return None
        return {key: float(value) for key, value in entries if value}

    def _entries(self, table: Any) -> Iterator[tuple[tuple[Any, Any], Any]]:
        if not isinstance(table, Mapping):
            raise TypeError
        for (state, action), value in table.items():
            if state not in self.cells or action not in tuple(self.actions):
                raise LookupError
            yield (state, action), value
