"""Builds a timeline from untrusted parts, refusing whatever could not be replayed."""

from collections.abc import Mapping

from rlcore.analysis.jobs import Job, part
from rlcore.errors import InputError, check_type
from rlcore.learning.run import Run
from rlcore.learning.settings import SETTINGS, Settings, python_name
from rlcore.learning.timeline import Change, Move, Timeline
from rlcore.sharing.saved import MAX_CODE, MAX_TEXT, SavedRun, reaching
from rlcore.typed import quoted
from rlcore.worlds.world import World

MAX_CHANGES = 100_000

_UPDATES_A_SLICE = 2_000


class TimelineBuilder:
    def __init__(self, origin: Settings) -> None:
        self.settings = origin
        """As the changes so far leave them."""
        self._origin = origin
        self._changes: list[Change | Move] = []
        self._cells = 0

    @property
    def timeline(self) -> Timeline:
        return Timeline(self._origin, tuple(self._changes))

    def change(self, step: int, given: Mapping[str, object]) -> None:
        try:
            self.settings = self.settings.updated(given)
        except InputError as problem:
            raise InputError(f"In the change at step {step:,}: {problem}") from None
        values = {name: getattr(self.settings, name) for name in map(python_name, given)}
        if step == 0:
            raise InputError("A change cannot be at step 0: put it among the first settings.")
        if not values:
            raise InputError(f"The change at step {step:,} sets nothing.")
        if fixed := [SETTINGS[name].name for name in values if SETTINGS[name].restarts]:
            raise InputError(f"{fixed[0]} cannot change during a run, as it does at step {step:,}.")
        if "map" in values:
            self._cells += self.settings.map.width * self.settings.map.height
        self._add(Change(step, values))

    def move(self, step: int, action: str) -> None:
        self._add(Move(step, action))

    def _add(self, change: Change | Move) -> None:
        if self._changes and change.step < _steps_taken(self._changes[-1]):
            raise InputError(f"The change at step {change.step:,} is out of order.")
        self._changes.append(change)
        check_size(len(self._changes), self._cells)


def check_size(changes: int, cells: int = 0) -> None:
    if changes > MAX_CHANGES:
        raise InputError(f"This run has more changes than the limit of {MAX_CHANGES:,}.")
    if cells > MAX_TEXT:
        raise InputError(f"This run's edited maps add up to more than {MAX_TEXT:,} cells.")


def check_savable(saved: SavedRun) -> None:
    """Refuses to write what could not be opened again."""
    check_type("saved", saved, SavedRun, "a SavedRun, from SavedRun.of(run, lesson)")
    if isinstance(saved.timeline.settings.world, World):
        raise InputError("A link or run file cannot hold a World that was made in Python.")
    _check_code(saved.code)
    check_size(len(saved.timeline.changes))


def _check_code(code: str | None) -> None:
    if len(code or "") > MAX_CODE:
        raise InputError(f"The code is longer than the limit of {MAX_CODE:,} characters.")


def checked(saved: SavedRun) -> Job[SavedRun]:
    """The same run, once its parts are known to agree with each other."""
    _check_code(saved.code)
    last = max([saved.step, *map(_steps_taken, saved.timeline.changes[-1:])])
    if last > saved.end:
        raise InputError(f"The run ends at step {saved.end:,}, yet it speaks of step {last:,}.")
    yield from _check_moves(saved.timeline)
    return saved


def _steps_taken(change: Change | Move) -> int:
    return change.step + isinstance(change, Move)


def _check_moves(timeline: Timeline) -> Job[None]:
    """Where states differ in their actions, only a replay can tell which were on offer."""
    moves = [change for change in timeline.changes if isinstance(change, Move)]
    if not moves:
        return
    run = Run(*timeline)
    uniform = len(set(run.world.actions)) == 1
    for move in moves:
        if not uniform:
            share = move.step / max(1, moves[-1].step)
            yield from part(reaching(run, move.step, _UPDATES_A_SLICE), 0, share)
        if move.action not in run.world.actions[run.learner.state]:
            raise InputError(f"There is no move {quoted(move.action)} at step {move.step:,}.")
