"""The lake: numbered states and actions, behind an `env` in Gymnasium's style."""

from collections.abc import Iterator
from math import exp, log
from numbers import Integral
from typing import Any, NamedTuple

from rlcore.exercises.guard import Dice
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.program import Function
from rlcore.exercises.rigs.rig import Conclusion, Rig, Values
from rlcore.exercises.rigs.tape import Move, Tape
from rlcore.exercises.values import is_number, shown
from rlcore.learning.settings import Settings
from rlcore.worlds.world import draw_outcome

_EVALUATED = 100


def decayed(episode: int, start: float, floor: float, rate: float) -> float:
    return floor + (start - floor) * exp(-rate * episode)


class Space(NamedTuple):
    n: int
    rng: Dice

    def sample(self) -> int:
        return self.rng.randrange(self.n)


class Env:
    """It shares the learner's generator, so a right answer gives the lesson's own numbers."""

    def __init__(self, settings: Settings, rng: Dice, tape: Tape) -> None:
        self._world, self._settings = settings.build_world(), settings
        self._rng: Any = rng
        self._tape = tape
        self._state: int | None = None
        self._steps = 0
        self._ended = ""
        self.observation_space = Space(len(self._world.moves), rng)
        self.action_space = Space(len(settings.order), rng)
        self.last_reset: object = object()

    def __repr__(self) -> str:
        ice = "slippery" if self._settings.slip else "firm"
        rows = self._settings.as_text()["map"].replace(".", "F")
        return f"<the lake {rows}, {ice}, {self._settings.max_steps} steps at most>"

    def reset(self, *, seed: object = None, options: object = None) -> tuple[int, dict[str, Any]]:
        starts = self._world.starts
        self._state = self._rng.choice(starts) if len(starts) > 1 else starts[0]
        self._steps, self._ended = 0, ""
        self._tape.begin()
        self.last_reset = pair = self._state, dict[str, Any]()
        return pair

    def step(self, action: Any) -> tuple[int, float, bool, bool, dict[str, Any]]:
        if self._state is None or self._ended:
            raise Mistake(self._ended or "no-reset")
        if not (isinstance(action, Integral) and 0 <= int(action) < self.action_space.n):
            raise Mistake("bad-action", action=shown(action))
        ways = self._world.moves[self._state][int(action)]
        to = ways[0] if len(ways) == 1 else draw_outcome(ways, self._rng)
        self._tape.add(Move(self._state, int(action), to.reward, to.state, to.ends, to.turn))
        self._state, self._steps = to.state, self._steps + 1
        truncated = self._steps == self._settings.max_steps
        self._ended = "past-the-end" if to.ends else "ignores-truncated" if truncated else ""
        return to.state, to.reward, to.ends, truncated, {}

    def close(self) -> None:
        """Gymnasium's examples end with this."""


class LakeRig(Rig):
    trainer, mover, actions = "train", "env.step", range(4)
    shape = "a row of four numbers for each state"
    settings_used = (
        *("map", "slip", "step_reward", "goal_reward", "cliff_reward", "wind", "max_steps"),
        *("alpha", "gamma", "epsilon", "epsilon_min", "epsilon_decay", "seed"),
    )
    env: Env

    @property
    def schedule(self) -> tuple[float, float, float]:
        """The arguments `start`, `floor` and `rate`."""
        settings = self.settings
        return settings.epsilon, settings.epsilon_min, -log(max(settings.epsilon_decay, 1e-300))

    def epsilon(self, episode: int) -> float:
        return decayed(episode, *self.schedule)

    def their_epsilons(self, episodes: int) -> list[float]:
        epsilon_at = self.program.function("epsilon_at")
        return [float(epsilon_at(episode, *self.schedule)) for episode in range(episodes)]

    def is_stuck(self, values: Values, tape: Tape) -> bool:
        return not values and sum(move.action == 0 for move in tape.moves) > 0.6 * len(tape.moves)

    def train(self, call: Function, tape: Tape) -> Any:
        settings, rng = self.settings, Dice(self.settings.seed)
        self.env = Env(settings, rng, tape)
        numbers = self.episodes, settings.alpha, settings.gamma, *self.schedule
        with self.program.using({"evaluate": tape.ignoring(self.program.names.get("evaluate"))}):
            return call(self.env, *numbers, rng)

    def evaluate(self, call: Function, table: Any, episodes: int, tape: Tape) -> Any:
        rng = Dice(self.settings.seed + 1)
        self.env = Env(self.settings, rng, tape)
        return call(self.env, table, episodes, rng)

    def conclude(self, table: Any) -> Conclusion:
        mean = self.evaluate(self.program.function("evaluate"), table, _EVALUATED, self.new_tape())
        if not is_number(mean):
            raise Mistake("wrong-mean", self.program.line("evaluate"))
        return Conclusion(
            f"Over {_EVALUATED} greedy episodes, the mean reward is {float(mean):.3g}."
        )

    def value(self, table: Any, state: Any, action: Any) -> Any:
        return table[state][action]

    def _entries(self, table: Any) -> Iterator[tuple[tuple[Any, Any], Any]]:
        rows = table.tolist() if hasattr(table, "tolist") else table
        for state in self.cells:
            if len(rows[state]) > len(self.actions):
                raise LookupError
            for action in self.actions:
                yield (state, action), rows[state][action]
