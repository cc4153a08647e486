"""Moves a run towards a goal in slices short enough that a command never waits."""

from collections.abc import Iterator
from time import perf_counter
from typing import NamedTuple

from rlcore.learning.loop import NO_LIMIT
from rlcore.learning.run import Run

SLICE = 0.006
"""Seconds."""

_FIRST_STRIDE = 1_000  # updates


class Goal(NamedTuple):
    """Whichever of the two comes first."""

    step: int = NO_LIMIT
    episode: int = NO_LIMIT

    def reached(self, run: Run) -> bool:
        return run.step >= self.step or run.episode >= self.episode


class Pacer:
    def __init__(self) -> None:
        self._stride = _FIRST_STRIDE

    def advancing(self, run: Run, goal: Goal) -> Iterator[None]:
        """One slice, with a pause after each edit of the world that it replays."""
        began, updates = perf_counter(), run.learner.updates
        steps = run.settings.steps_for(self._stride)
        yield from run.advancing(min(steps, goal.step - run.step), goal.episode - run.episode)
        if not goal.reached(run):
            # A browser's clock is coarse, so one reading may at most double or halve the stride.
            pace = (run.learner.updates - updates) * SLICE / max(perf_counter() - began, 1e-6)
            self._stride = round(min(max(pace, self._stride / 2, 100), self._stride * 2))
