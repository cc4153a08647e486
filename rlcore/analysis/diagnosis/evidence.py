"""What a run has shown so far. It is read in a few microseconds, however long the run is."""

from functools import cached_property
from typing import NamedTuple

from rlcore.analysis.diagnosis.advice import at_least, percent, rounded_down
from rlcore.analysis.jobs import Job, finish
from rlcore.analysis.memo import per_world
from rlcore.learning.records import EPSILON_SCALE, SUCCEEDED
from rlcore.learning.run import Run
from rlcore.learning.timeline import Change
from rlcore.worlds.tiles import GOAL, exit_reward
from rlcore.worlds.world import World

FEW_EPISODES = 20
"""Fewer than this show nothing."""
LONG_EPISODE = 1_000
"""So many steps weigh as much as an episode, since without a step limit one may never end."""

_RECENT = 200  # episodes, at most
_PACE = {"alpha", "alpha_decay", "alpha_min", "planning"}  # they cannot cure a failed search


class Spell(NamedTuple):
    """Some episodes in a row."""

    first: int
    episodes: int
    arrivals: int
    steps: int

    @property
    def rate(self) -> float:
        return self.arrivals / max(1, self.episodes)


class Evidence:
    """Counts from the latest change of settings, so a cure gets a fair trial."""

    def __init__(self, run: Run) -> None:
        learner, log = run.learner, run.log
        self.world, self.settings = run.world, run.settings
        self.epsilon, self.alpha = learner.epsilon, learner.alpha
        self.prizes = finish(_prizes(run.world, run.settings.goal_reward))

        began, first = _latest_change(run)
        self.steps, self.episodes = run.step - began, run.episode - first
        self.tries = max(self.episodes, self.steps // LONG_EPISODE)
        self.seasoned = self.tries >= FEW_EPISODES

        # The recent spell moves on only at round numbers, so no verdict can flicker in between.
        last = first + rounded_down(self.episodes)
        start = last - min(_RECENT, (last - first) // 2)
        arrivals = log.endings[start:last].tobytes().count(SUCCEEDED)
        self.recent = Spell(start, last - start, arrivals, sum(log.steps[start:last]))

        self._endings = log.endings[: run.episode].tobytes()
        self._first = first
        found = self._endings.find(SUCCEEDED, first)
        self.found_at = None if found < 0 else log.epsilons[found] / EPSILON_SCALE
        """What ε was when the goal was first reached, if it has been."""
        self.found_earlier = self._endings.find(SUCCEEDED, 0, first) >= 0
        self.found_in_this_world = learner.fewest_steps is not None

    @cached_property
    def arrivals(self) -> int:
        return self._endings.count(SUCCEEDED, self._first)

    @property
    def goal(self) -> str:
        return "the star" if GOAL in self.world.tiles else "a paying exit"

    @property
    def effort(self) -> str:
        if self.episodes < FEW_EPISODES:
            return at_least(self.steps, "step")
        return at_least(self.episodes, "episode")

    @property
    def record(self) -> str:
        """How it has been doing, as a sentence without its full stop."""
        first, episodes, arrivals, steps = self.recent
        if self.found_at is None:
            return f"The robot has not reached {self.goal} in {self.effort}"
        if episodes < 2:
            return f"The robot has hardly reached {self.goal} in {self.effort}"
        during = f"In episodes {first + 1:,} to {first + episodes:,}, the robot"
        if not arrivals:
            return f"{during} never reached {self.goal}"
        if self.recent.rate > 0.8:
            return f"{during} took {steps / episodes:,.0f} steps on average"
        return f"{during} reached {self.goal} {percent(self.recent.rate)} of the time"

    def thriving(self, shortest: int) -> bool:
        """Whether it nearly always arrives, and without much of a detour."""
        _, episodes, _, steps = self.recent
        return self.recent.rate > 0.8 and steps <= 3 * shortest * episodes


def _latest_change(run: Run) -> tuple[int, int]:
    """Its step and episode."""
    for index in reversed(range(run.applied)):
        change = run.changes[index]
        if isinstance(change, Change) and not change.values.keys() <= _PACE:
            return change.step, run.change_episodes[index]
    return 0, 0


@per_world
def _prizes(world: World, goal_reward: float) -> Job[list[float]]:
    """What each kind of goal pays, least first."""
    yield from ()
    tiles = set(world.tiles)
    prizes = {pays for pays in map(exit_reward, tiles) if pays is not None and pays > 0}
    if GOAL in tiles or len(world.tiles) == 1:
        prizes.add(goal_reward)
    return sorted(prizes)
