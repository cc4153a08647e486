"""Everything that changes as an agent learns. A checkpoint is a copy of this."""

import marshal
from typing import Any

from rlcore.learning.memory import Model
from rlcore.learning.records import Pick, Step
from rlcore.learning.settings import Settings
from rlcore.learning.table import PLAIN_MARSHAL, DoubleTable, Table
from rlcore.rng import MersenneTwister
from rlcore.worlds.world import World


class Learner:
    state: int
    episode_began: int
    """The step count when the episode under way began."""
    episode_return: float

    def __init__(self, world: World, settings: Settings) -> None:
        self.rng = MersenneTwister(settings.seed)
        self.epsilon = settings.epsilon  # as decayed so far
        self.alpha = settings.alpha
        self._blank_tables(world, DoubleTable if settings.algorithm == "double-q" else Table)

        self.step = 0  # steps taken, over all episodes
        self.updates = 0  # the same, with planning's updates
        self.episode = 0  # episodes finished
        self.fewest_steps: int | None = None  # of a successful episode in the world as it is now
        self.last: Step | None = None
        self.queued: Pick | None = None  # the next action, if SARSA or a person has picked it
        self._begin_episode(world)

    def __getstate__(self) -> object:
        return vars(self) | {"visits": marshal.dumps(self.visits, PLAIN_MARSHAL)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, visits=marshal.loads(state["visits"]))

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

    def _blank_tables(self, world: World, kind: type[Table]) -> None:
        self.table = kind(map(len, world.actions))
        self.visits = [[0] * len(actions) for actions in world.actions]
        self.model = Model()

    def _carry_tables(self, world: World, previous: World) -> None:
        table, visits = self.table, self.visits
        self._blank_tables(world, type(table))
        for before, counts in enumerate(visits):
            if not any(counts):
                continue
            state = world.match(before, previous)
            if state is not None:
                self.table.adopt(state, table, before)
                self.visits[state] = counts
