"""Turns a run into frames: flat arrays, and only what the page does not have yet.

web/types.js describes the same shapes from the other side.
"""

from array import array
from functools import reduce
from operator import iadd
from time import perf_counter
from typing import Any

from rlcore.analysis.routes import Route, greedy_route
from rlcore.learning.records import EpisodeLog, Step
from rlcore.learning.run import Run
from rlcore.learning.settings import Settings
from rlcore.worlds.grid import turned
from rlcore.worlds.world import Outcome, World

_TABLE_SHARE = 0.15
"""While training, a big table is left out of frames so as to take at most this share of time."""

_UPDATE_TERMS = ("target", "old", "new", "alpha", "gamma", "epsilon", "half")


class Framer:
    """Remembers what has been sent."""

    def __init__(self) -> None:
        self._world: World | None = None
        self._settings: Settings | None = None
        self._log: EpisodeLog | None = None
        self._episodes = self._changes = 0
        self._table_of: object = None
        self._table_due = 0.0

    def forget_future(self, run: Run) -> None:
        """What follows the run's present step may be about to change, so it is sent again."""
        self._episodes = min(self._episodes, run.episode)
        self._changes = max(0, min(self._changes, run.applied - 1))

    def frame(self, run: Run, *, training: bool) -> dict[str, Any]:
        learner = run.learner
        frame: dict[str, Any] = {
            "now": {
                "step": run.step,
                "episode": run.episode,
                "horizon": run.horizon,
                "state": learner.state,
                "episodeSteps": run.step - learner.episode_began,
                "episodeReturn": learner.episode_return,
                "fewestSteps": learner.fewest_steps,
                "epsilon": learner.epsilon,
                "alpha": learner.alpha,
                "last": learner.last and _step(run.world, learner.last),
            }
        }
        if run.log is not self._log:
            self._log, self._episodes, self._changes = run.log, 0, 0
            frame["origin"] = run.origin.as_text()
        if run.settings is not self._settings:
            self._settings = run.settings
            frame["settings"] = run.settings.as_text()
        if run.world is not self._world:
            self._world = run.world
            frame["world"] = _world(run.world)

        table_of = learner.table, run.world, run.step
        urgent = not training or "world" in frame
        if table_of != self._table_of and (urgent or perf_counter() >= self._table_due):
            began = perf_counter()
            frame["table"], self._table_of = _table(run), table_of
            self._table_due = began + (perf_counter() - began) / _TABLE_SHARE

        frame["log"] = {name: column[self._episodes :] for name, column in vars(run.log).items()}
        changes = zip(
            run.changes[self._changes :], run.change_episodes[self._changes :], strict=True
        )
        frame["changes"] = [change.as_json() | {"episode": episode} for change, episode in changes]
        frame["kept"] = {"episodes": self._episodes, "changes": self._changes}
        self._episodes, self._changes = len(run.log), len(run.changes)
        return frame


def _table(run: Run) -> dict[str, Any]:
    """Only the rows that have been tried, which on a big map are few."""
    learner, states = run.learner, run.learner.tried()

    def joined(rows: list[list[Any]]) -> "array[float]":
        return array("d", reduce(iadd, map(rows.__getitem__, states), []))

    return {
        "states": array("I", states),
        "values": joined(learner.table.values),
        "visits": joined(learner.visits),
        "route": route(greedy_route(run.world, learner.table)),
    }


def route(found: Route) -> dict[str, Any]:
    return {"states": array("I", found.states), "steps": found.steps}


def stride(world: World, state: int, action: int, outcome: Outcome) -> dict[str, Any]:
    """A move, as the board animates it."""
    intended = world.actions[state][action][0]
    return {
        "state": state,
        "action": action,
        "intended": intended,
        "made": turned(intended, outcome.turn),
        "next": outcome.state,
        "ends": outcome.ends,
    }


def _step(world: World, step: Step) -> dict[str, Any]:
    choice, (future, sources, blend) = step.choice, step.future
    return stride(world, step.state, choice.action, step.outcome) | {
        "explored": choice.explored,
        "reward": step.reward,
        "ending": step.ending,
        "choice": {"draw": choice.draw, "epsilon": choice.epsilon, "best": list(choice.best)},
        "future": {"value": future, "actions": list(sources), "blend": list(blend)},
        **{name: getattr(step, name) for name in _UPDATE_TERMS},
    }


def _world(world: World) -> dict[str, Any]:
    uniform = world.actions.count(world.actions[0]) == len(world.actions)
    return {
        "width": world.width,
        "height": world.height,
        "keys": list(world.keys),
        "tiles": " ".join(world.tiles),
        "wind": list(world.wind),
        "labels": {str(cell): label for cell, label in world.labels.items()},
        "actions": [list(names) for names in world.actions[: 1 if uniform else None]],
        "acting": array("B", bytes(map(bool, world.moves))),
        "starts": len(world.starts),
    }
