"""Gymnasium both ways: any World as an environment, and any table of moves as a World."""

from bisect import bisect
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from operator import index
from typing import Any

from rlcore.errors import InputError, check_type
from rlcore.worlds.tiles import FLOOR, aligned
from rlcore.worlds.world import Outcome, World

try:
    import gymnasium
    import numpy as np
    from gymnasium.envs.registration import EnvSpec
except ModuleNotFoundError as error:
    error.add_note("rlcore.gym needs the optional extra: install rlcore[gymnasium].")
    raise

Entry = tuple[float, int, float, bool]
"""One line of a `P` table: a probability, the next state, the reward, and whether it ends."""


def to_gymnasium(
    world: World, max_steps: int | None = None, render_mode: str | None = None
) -> gymnasium.Env[Any, Any]:
    """The world as `gymnasium.make` would give it, truncated after `max_steps`."""
    check_type("world", world, World, 'a World, such as rlcore.start("maze").world')
    spec = EnvSpec("QLab-v0", f"{__name__}:WorldEnv", max_episode_steps=max_steps)
    return gymnasium.make(spec, world=world, render_mode=render_mode)


class WorldEnv(gymnasium.Env[Any, Any]):
    """Observations are the world's state numbers, and actions count along `world.actions`.

    Where a state has fewer actions than the space, the numbers wrap round.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (as Gymnasium has it)

    def __init__(self, world: World, render_mode: str | None = None) -> None:
        self.world, self.render_mode = world, render_mode
        self._actions = range(max(map(len, world.actions)))
        self.observation_space = gymnasium.spaces.Discrete(len(world.moves))
        self.action_space = gymnasium.spaces.Discrete(len(self._actions))
        self.initial_state_distrib = np.zeros(len(world.moves))
        self.initial_state_distrib[list(world.starts)] = 1 / len(world.starts)
        self.state = world.starts[0]

    @cached_property
    def P(self) -> dict[int, dict[int, list[Entry]]]:  # noqa: N802
        """The table of moves, as Gymnasium's toy worlds have it. A noisy reward is its mean."""
        return {
            state: {
                action: [
                    (each.probability, each.state, each.reward, each.ends)
                    for each in self._outcomes(state, action)
                ]
                for action in self._actions
            }
            for state in range(len(self.world.moves))
        }

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[int, dict[str, Any]]:
        super().reset(seed=seed)
        self.state = self.world.starts[self.np_random.integers(len(self.world.starts))]
        return self.state, self._info()

    def step(self, action: int) -> tuple[int, float, bool, bool, dict[str, Any]]:
        if index(action) not in self._actions:
            raise InputError(f"The actions are 0 to {self._actions[-1]}, not {action}.")
        outcomes = self._outcomes(self.state, action)
        bounds = list(accumulate(each.probability for each in outcomes[:-1]))
        outcome = outcomes[bisect(bounds, self.np_random.random())]
        self.state, reward = outcome.state, outcome.reward
        if outcome.spread:
            reward = self.np_random.normal(reward, outcome.spread)
        return self.state, reward, outcome.ends, False, self._info(is_success=outcome.success)

    def render(self) -> Any:
        """The map as text, with @ for the agent."""
        if self.render_mode is None:
            return None
        tiles, width = list(self.world.tiles), self.world.width
        tiles[self.state % len(tiles)] = "@"
        return "\n".join(aligned([tiles[n : n + width] for n in range(0, len(tiles), width)]))

    def _outcomes(self, state: int, action: int) -> tuple[Outcome, ...]:
        moves = self.world.moves[state]
        return moves[action % len(moves)] if moves else (Outcome(1.0, state, 0.0, ends=True),)

    def _info(self, **more: object) -> dict[str, Any]:
        mask = np.zeros(len(self._actions), np.int8)
        mask[: len(self.world.actions[self.state])] = 1
        return {"action_mask": mask, **more}


def from_gymnasium(env: gymnasium.Env[Any, Any], starts: Iterable[int] | None = None) -> World:
    """The environment's `P` table as one row of cells, with the same state and action numbers.

    An episode begins in any of `starts` with equal chance. It succeeds if it ends with the highest
    reward that any ending pays.
    """
    if not hasattr(env, "unwrapped"):  # one from another library will do
        check_type("env", env, gymnasium.Env, "an environment, such as gymnasium.make gives")
    check_type("starts", starts, Iterable | None, "a list of states")
    if not hasattr(env.unwrapped, "P"):
        raise InputError(f"{type(env.unwrapped).__name__} has no P table, which a World needs.")
    table = _read_table(env.unwrapped.P)
    entries = [entry for moves in table for entries in moves for entry in entries]
    prize = max((reward for _, _, reward, ends in entries if ends), default=None)

    def outcomes(entries: list[Entry]) -> tuple[Outcome, ...]:
        return tuple(
            Outcome(chance, state, reward, ends=ends, success=ends and reward == prize)
            for chance, state, reward, ends in entries
        )

    world = World(
        moves=tuple(tuple(map(outcomes, moves)) for moves in table),
        actions=tuple(tuple(map(str, range(len(moves) or 1))) for moves in table),
        starts=tuple(dict.fromkeys(map(index, _even_starts(env) if starts is None else starts))),
        width=len(table),
        tiles=(FLOOR,) * len(table),
    )
    world.check()
    return world


def _read_table(table: Any) -> list[list[list[Entry]]]:
    """In plain numbers, with the likeliest outcome first as routes follow that one."""

    def read(state: int, action: int) -> list[Entry]:
        given = table[state][action]
        entries = [(float(p), index(s), float(r), bool(ends)) for p, s, r, ends in given if p]
        return sorted(entries, key=lambda entry: -entry[0])

    try:
        return [[read(s, a) for a in range(len(table[s]))] for s in range(len(table))]
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(
            "P[state][action] must list (probability, next state, reward, terminated), "
            "with states and actions numbered from 0."
        ) from error


def _even_starts(env: gymnasium.Env[Any, Any]) -> list[int]:
    chances = np.asarray(getattr(env.unwrapped, "initial_state_distrib", []))
    likely = np.flatnonzero(chances)
    if not len(likely) or not np.allclose(chances[likely], chances[likely[0]], atol=0):
        raise InputError(
            "The environment has no initial_state_distrib with equal chances. "
            "Say where its episodes begin, as in from_gymnasium(env, starts=[0])."
        )
    return list(map(int, likely))
