"""Copies of the learner along a run, so that going back to a step replays only a little."""

from bisect import bisect_right
from typing import NamedTuple

from rlcore.learning.learner import Learner
from rlcore.learning.settings import Settings

BUDGET = 24_000_000
"""Bytes. Past it, every other checkpoint is dropped and they are taken half as often."""

_SPACING = 10_000  # updates
_SPACING_PER_STATE = 1.5  # a big table is slow to copy, so it is copied less often


class Checkpoint(NamedTuple):
    step: int
    episode: int
    updates: int
    applied: int
    """How many of the run's changes had been made. Those stamped with this step had not."""
    settings: Settings
    frozen: bytes

    def thaw(self) -> Learner:
        import pickle

        learner: Learner = pickle.loads(self.frozen)  # only ever our own bytes
        return learner


class Checkpoints:
    def __init__(self) -> None:
        self._kept: list[Checkpoint] = []
        self._sparseness = 1
        self.size = 0

    def updates_until_due(self, learner: Learner) -> int:
        spacing = max(_SPACING, round(_SPACING_PER_STATE * len(learner.visits))) * self._sparseness
        return (self._kept[-1].updates if self._kept else 0) + spacing - learner.updates

    def keep(self, learner: Learner, settings: Settings, applied: int) -> None:
        import pickle  # the page starts sooner without it

        frozen = pickle.dumps(learner, pickle.HIGHEST_PROTOCOL)
        position = learner.step, learner.episode, learner.updates
        self._kept.append(Checkpoint(*position, applied, settings, frozen))
        self.size += len(frozen)
        if self.size > BUDGET:
            self._sparseness *= 2
            self._keep_only(self._kept[1::2])

    def latest(self, step: int, episode: int) -> Checkpoint | None:
        """The last one that is not past this step, and is before this episode is finished."""
        count = min(
            bisect_right(self._kept, step, key=lambda point: point.step),
            bisect_right(self._kept, episode - 1, key=lambda point: point.episode),
        )
        return self._kept[count - 1] if count else None

    def drop_after(self, step: int) -> None:
        self._keep_only([point for point in self._kept if point.step <= step])

    def _keep_only(self, points: list[Checkpoint]) -> None:
        self._kept = points
        self.size = sum(len(point.frozen) for point in points)
