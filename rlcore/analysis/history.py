"""Measures the table as it stood along a run. The loop keeps no history, so this replays it."""

from collections.abc import Callable, Hashable
from copy import copy
from itertools import zip_longest
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from rlcore.analysis.jobs import Job, part
from rlcore.analysis.memo import keep_latest
from rlcore.analysis.solution import Solution
from rlcore.analysis.truth import Rows, distance, row_for
from rlcore.learning.records import EpisodeLog
from rlcore.learning.run import Run
from rlcore.learning.timeline import Change, Move
from rlcore.worlds.world import World

MOST_POINTS = 512
"""A longer run is sampled every 2, 4, 8... episodes."""

_ROWS_READ = 1_000_000  # for a whole chart of distances, so a big table gets fewer points
_FEWEST_POINTS = 16
_SLICE = 1_000  # updates
_TRACES = 4  # remembered for each run

Probe = Callable[[Rows, World], Job[Any]]
"""Measures a table, given the world that it was in at the time."""


class Point(NamedTuple):
    episode: int
    """How many had been begun. The last of them may have been under way."""
    step: int
    value: Any


class _Trace(NamedTuple):
    changes: tuple[Change | Move, ...]
    points: dict[int, Point]
    """By the episode that each stands for."""


_traces: WeakKeyDictionary[EpisodeLog, dict[Hashable, _Trace]] = WeakKeyDictionary()


class Past:
    """A run up to its present step. Training may go on meanwhile."""

    def __init__(self, run: Run) -> None:
        self.world = run.world
        self._timeline, self._step, self._episode = run.timeline, run.step, run.episode
        self._begun = _episodes_begun(run)
        self._checkpoints = copy(run.checkpoints)
        self._checkpoints.drop_after(run.step)  # which also gives the copy a list of its own
        self._traces = _traces.setdefault(run.log, {})

    def sample(
        self, name: Hashable, probe: Probe, present: Any, most: int = MOST_POINTS
    ) -> Job[list[Point]]:
        """From before the first episode until now. What was measured under this name is reused."""
        stride = 1 << (max(self._episode - 1, 0) // most).bit_length()
        begun = self._begun or min(1, self._step)  # an edit can undo a beginning
        targets = range(0, begun, stride)
        points, replay = self._still_true(name, stride), None
        for target in targets:
            if target not in points:
                replay = replay or self._replay()
                progress = target / targets.stop
                yield from part(_travel(replay, target, stride), progress, progress)
                measuring = probe(replay.learner.table.values, replay.world)
                value = yield from part(measuring, progress, progress)
                points[target] = Point(_episodes_begun(replay), replay.step, value)
                yield progress
        return [*(points[target] for target in targets), Point(self._begun, self._step, present)]

    def _replay(self) -> Run:
        replay = Run(*self._timeline)
        replay.checkpoints = self._checkpoints
        return replay

    def _still_true(self, name: Hashable, stride: int) -> dict[int, Point]:
        """The earlier points that are near enough, and come before any change to the timeline."""
        changes = self._timeline.changes
        before = self._traces.pop(name, _Trace(changes, {}))
        pairs = zip_longest(before.changes, changes)
        fork = next((min(c.step for c in pair if c) for pair in pairs if pair[0] != pair[1]), None)
        points = {
            target: point
            for target, point in before.points.items()
            if target % stride == 0 and target - point.episode < stride
            if fork is None or point.step < fork
        }
        self._traces[name] = _Trace(changes, points)
        keep_latest(self._traces, _TRACES)
        return points


def value_history(run: Run, state: int) -> Job[list[Point]]:
    """Each point holds the state's Q-values."""
    past = Past(run)

    def probe(rows: Rows, then: World) -> Job[tuple[float, ...]]:
        yield from ()
        return tuple(row_for(state, past.world, rows, then))

    name = "values", past.world.name(state)
    return past.sample(name, probe, tuple(run.learner.table.values[state]))


def distance_history(past: Past, rows: Rows, solution: Solution, gamma: float) -> Job[list[Point]]:
    """Every point is held against the present world's solution. `rows` is the present table."""

    def probe(rows: Rows, then: World) -> Job[float | None]:
        return distance(solution, past.world, rows, then)

    present = yield from part(probe(rows, past.world), 0, 0)
    most = min(MOST_POINTS, max(_FEWEST_POINTS, _ROWS_READ // len(solution.states)))
    return (yield from past.sample(("distance", past.world, gamma), probe, present, most))


def _travel(replay: Run, episode: int, stride: int) -> Job[None]:
    """To the end of an episode, or to a checkpoint that is less than a stride before it."""
    if episode > replay.episode:
        step = replay.step
        replay.approach(episode=episode)
        if replay.step > step and replay.episode > episode - stride:
            return
    while replay.episode < episode:
        replay.advance(replay.settings.steps_for(_SLICE), episode - replay.episode)
        if replay.episode < episode:
            yield 0.0


def _episodes_begun(run: Run) -> int:
    return run.episode + (run.step > run.learner.episode_began)
