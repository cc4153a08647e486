"""What a run has shown so far. It is quick to read, however long the run is."""

from typing import NamedTuple

from rlcore.analysis.diagnosis.advice import percent, rounded_down
from rlcore.analysis.routes import greedy_route
from rlcore.learning.records import SUCCEEDED
from rlcore.learning.run import Run
from rlcore.learning.timeline import Change
from rlcore.worlds.tiles import GOAL, exit_reward

FEW_TRIES = 20
"""Fewer show nothing. A try is an episode, or a stretch of a long one, which may never end."""
MANY_TRIES = 50

_LONG_TRY = 1_000  # steps
_RECENT = 500  # episodes, at most
_RECALLED = 100_000  # episodes, at most
_FLUKES = 3
_SLOW = 0.02  # α
_MOSTLY = 0.8
_PACE = frozenset({"alpha", "alpha_decay", "alpha_min", "planning"})


class Spell(NamedTuple):
    """Some episodes in a row."""

    first: int
    episodes: int
    arrivals: int
    steps: int

    @property
    def rate(self) -> float:
        return self.arrivals / max(1, self.episodes)

    @property
    def tries(self) -> int:
        return max(self.episodes, self.steps // _LONG_TRY)


class Evidence:
    """It counts from the latest change of settings, so that a cure gets a fair trial.

    A change of pace is left out, since it cannot make the robot find the goal or want to.
    """

    def __init__(self, run: Run) -> None:
        learner, log = run.learner, run.log
        self.world, self.settings = run.world, run.settings
        self.epsilon, self.alpha = learner.epsilon, learner.alpha
        self.prizes = _prizes(run.world.tile_set, run.settings.goal_reward)
        self.start_value, self.start_moves, _ = learner.table.best[run.world.starts[0]]
        self.at_this_pace = run.episode - _latest_change(run, frozenset())[1]
        """Episodes."""
        slow = learner.alpha <= _SLOW and not run.settings.slip  # on ice, the best moves need slips
        self.slow_and_lost = slow and not greedy_route(run.world, learner.table).arrives
        """Whether α is tiny, and the best moves do not lead to the goal."""

        began, first = _latest_change(run, _PACE)
        self.changed = began > 0
        episodes, steps = run.episode - first, run.step - began
        self.whole = Spell(first, episodes, 0, steps)
        self.seasoned = self.whole.tries >= FEW_TRIES
        self._endings = log.endings[max(first, run.episode - _RECALLED) : run.episode].tobytes()

        # Until its news gets back to the start, a rare arrival changes nothing.
        news = self.start_value > 0 and run.settings.step_reward <= 0 and not run.settings.noise
        dry, flukes = _dry_spell(self._endings, 0 if news else _FLUKES)
        dry = episodes if dry == len(self._endings) else dry
        sample = log.steps[run.episode - min(dry, _RECENT) : run.episode]
        dry_steps = sum(sample) * dry // max(1, len(sample)) + run.step - learner.episode_began
        self.drought = Spell(run.episode - dry, dry, flukes, min(dry_steps, steps))
        """Since the goal was last reached, flukes apart."""

        last = first + rounded_down(episodes)
        start = last - min(_RECENT, (last - first) // 2)
        arrivals = log.endings[start:last].tobytes().count(SUCCEEDED)
        self.recent = Spell(start, last - start, arrivals, sum(log.steps[start:last]))
        """It moves on only at round numbers, so that no verdict can flicker in between."""

    @property
    def arrivals(self) -> int:
        return self._endings.count(SUCCEEDED)

    @property
    def on_policy(self) -> bool:
        """Whether its values count the harm that its own exploring does."""
        return self.settings.algorithm in ("sarsa", "expected-sarsa")

    @property
    def starved(self) -> bool:
        """Whether a drought has lasted half of the run. So each must be longer than the last."""
        return self.drought.tries >= max(FEW_TRIES, self.whole.tries / 2)

    def thriving(self, shortest: int) -> bool:
        """Whether it mostly arrives, and without much of a detour."""
        quick = self.recent.steps <= 3 * shortest * self.recent.episodes
        return quick and self.recent.rate > _MOSTLY and not self.starved

    @property
    def goal(self) -> str:
        return "the star" if GOAL in self.world.tile_set else "a paying exit"

    @property
    def record(self) -> str:
        """How it has been doing, as a sentence."""
        if self.starved:
            return self._drought_record()
        first, episodes, arrivals, steps = self.recent
        if episodes < 2:
            return "The robot is taking thousands of steps to finish an episode."
        during = f"In episodes {first + 1:,} to {first + episodes:,}, the robot"
        if not arrivals:
            return f"{during} never reached {self.goal}."
        if self.recent.rate > _MOSTLY:
            return f"{during} took {steps / episodes:,.0f} steps on average."
        return f"{during} reached {self.goal} {percent(self.recent.rate)} of the time."

    def _drought_record(self) -> str:
        _, episodes, _, steps = self.drought
        if episodes < FEW_TRIES:
            return (
                f"The robot has not reached {self.goal} in its last {rounded_down(steps):,} steps."
            )
        episodes = rounded_down(episodes)
        lately = f"its last {episodes:,} episodes"
        if flukes := self._endings[-episodes:].count(SUCCEEDED):
            return f"The robot has reached {self.goal} in only {flukes} of {lately}."
        return f"The robot has not reached {self.goal} in {lately}."


def _dry_spell(endings: bytes, tolerated: int) -> tuple[int, int]:
    """The length of the latest stretch of failures, and how many flukes are let pass in it."""
    spell, arrival = (0, 0), len(endings)
    for flukes in range(tolerated + 1):
        arrival = endings.rfind(SUCCEEDED, 0, arrival)
        if (length := len(endings) - 1 - arrival) >= MANY_TRIES * flukes:
            spell = length, flukes
        if arrival < 0:
            break
    return spell


def _latest_change(run: Run, ignored: frozenset[str]) -> tuple[int, int]:
    """Its step and episode."""
    for index in reversed(range(run.applied)):
        change = run.changes[index]
        if isinstance(change, Change) and not ignored.issuperset(change.values):
            return change.step, run.change_episodes[index]
    return 0, 0


def _prizes(tiles: frozenset[str], goal_reward: float) -> list[float]:
    """What each kind of goal pays, least first."""
    prizes = {pays for pays in map(exit_reward, tiles) if pays is not None and pays > 0}
    return sorted(prizes | {goal_reward} if GOAL in tiles else prizes)
