"""Everything that changes as an agent learns. A checkpoint is a copy of this."""

import marshal
from array import array
from collections.abc import Sequence
from itertools import compress, count
from typing import Any

from rlcore.learning.memory import Model
from rlcore.learning.records import Pick, Step
from rlcore.learning.settings import Settings
from rlcore.learning.table import DoubleTable, Table, ranked
from rlcore.rng import MersenneTwister
from rlcore.worlds.world import World

_PLAIN_MARSHAL = 2
"""The last version of marshal's format that spends no time looking for shared objects."""


class Learner:
    state: int
    episode_began: int
    """The step count when the episode under way began."""
    episode_return: float

    def __init__(self, world: World, settings: Settings) -> None:
        self.rng = MersenneTwister(settings.seed)
        self.epsilon = settings.epsilon  # as decayed so far
        self.alpha = settings.alpha
        kind = DoubleTable if settings.algorithm == "double-q" else Table
        self._blank_tables(_sizes(world), kind)
        self.model = Model()

        self.step = 0  # steps taken, over all episodes
        self.updates = 0  # the same, with planning's updates
        self.episode = 0  # episodes finished
        self.fewest_steps: int | None = None  # of a successful episode in the world as it is now
        self.last: Step | None = None
        self.queued: Pick | None = None  # the next action, if SARSA or a person has picked it
        self._begin_episode(world)

    def __getstate__(self) -> object:
        """Leaves out the blank rows. Marshal is several times quicker than pickle at the rest."""
        learned = marshal.dumps(self._learned(), _PLAIN_MARSHAL)
        return vars(self) | {"table": type(self.table), "visits": learned}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._blank_tables(self._sizes, state["table"])
        self._fill(*marshal.loads(state["visits"]))

    def tried(self) -> list[int]:
        """The states that it has acted in. Every other row of the table is all zeros."""
        return list(compress(count(), map(any, self.visits)))

    def draw_start(self, world: World) -> int:
        return self.rng.choice(world.starts) if len(world.starts) > 1 else world.starts[0]

    def enter(self, world: World, previous: World) -> None:
        """Carries on in an edited world, keeping what was learned by place and keys held."""
        here = world.match(self.state, previous)
        if not world.same_states(previous):
            self._carry_tables(world, previous)
        self.queued = self.last = self.fewest_steps = None

        waiting = self.step == self.episode_began
        if here is None or not world.moves[here] or (waiting and here not in world.starts):
            self._begin_episode(world)
        else:
            self.state = here

    def _begin_episode(self, world: World) -> None:
        self.state = self.draw_start(world)
        self.episode_began = self.step
        self.episode_return = 0.0

    def _blank_tables(self, sizes: "array[int]", kind: type[Table]) -> None:
        self._sizes = sizes
        self.table = kind(sizes)
        self.visits = [[0] * size for size in sizes]

    def _carry_tables(self, world: World, previous: World) -> None:
        states, rows = self._learned()
        self._blank_tables(_sizes(world), type(self.table))
        self.model = Model()
        self._fill([world.match(state, previous) for state in states], rows)

    def _learned(self) -> tuple[list[int], list[list[Any]]]:
        """The states that it has acted in, and their rows: of visits, then of each table."""
        states = self.tried()
        grids: list[list[Any]] = [self.visits, *(part.values for part in self.table.parts)]
        return states, [list(map(grid.__getitem__, states)) for grid in grids]

    def _fill(self, states: Sequence[int | None], rows: list[list[Any]]) -> None:
        """Puts such rows into blank tables. Those with no state are dropped."""
        parts = self.table.parts
        for state, visits, *values in zip(states, *rows, strict=True):
            if state is not None:
                self.visits[state] = visits
                for part, row in zip(parts, values, strict=True):
                    part.values[state], part.best[state] = row, ranked(row)


def _sizes(world: World) -> "array[int]":
    return array("H", map(len, world.actions))
