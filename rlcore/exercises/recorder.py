"""A tape that also watches the learner's table, so that their run can be played on the board."""

import inspect
from array import array
from collections.abc import Callable
from contextlib import suppress
from math import ceil, nan
from types import FrameType
from typing import Any

from rlcore.exercises.mistakes import FILENAME
from rlcore.exercises.program import REFERENCE
from rlcore.exercises.rigs.rig import Rig, Values
from rlcore.exercises.rigs.tape import Move, Tape

_MOST_SHOTS = 300
_MOST_VALUES = 200_000  # in all the shots of episodes, so that a big map gets fewer
_SEARCHES = 100  # moves, after which a table that has not been found never will be


class Recorder(Tape):
    """After each move it reads that move's value. Now and then it copies the whole table, which
    catches whatever else wrong code has changed."""

    def __init__(self, rig: Rig, on_progress: Callable[[float], object] | None = None) -> None:
        """Without `on_progress`, nobody will watch this run, and it takes no shots."""
        super().__init__(rig.longest_episode)
        self.values = array("d")
        """By move. NaN where the table could not be read."""
        self.shots: dict[int, Values] = {}
        """By the number of moves made."""
        self._rig, self._on_progress = rig, on_progress
        shots = max(5, min(_MOST_SHOTS, _MOST_VALUES // (len(rig.cells) * len(rig.actions))))
        self._first_moves = shots // 3  # each of these gets a shot
        self._every = ceil(rig.episodes / shots) or 1  # in episodes
        self._holder: tuple[FrameType, str] | None = None

    def clear(self) -> None:
        super().clear()
        self.values, self.shots = array("d"), {}

    def _keep(self, move: Move) -> None:
        if self.moves:
            self._settle(self._table(), self._is_due())
        super()._keep(move)

    def close(self, table: Any) -> None:
        """`table` is what the trainer returned, or None if it never did."""
        self.finish()
        self._settle(self._table() if table is None else table, shoot=True)

    def _is_due(self) -> bool:
        """Whether to take a shot now. It tells the progress too."""
        if self._on_progress is None:
            return False
        finished, wanted = len(self.episodes) - 1, self._rig.episodes
        between_episodes = not self.episodes[-1] and finished <= wanted
        if between_episodes and finished % max(1, wanted // 20) == 0:
            self._on_progress(finished / wanted)
        is_early = len(self.moves) <= self._first_moves
        return is_early or (between_episodes and finished % self._every == 0)

    def _settle(self, table: Any, shoot: bool) -> None:
        if len(self.values) < len(self.moves):
            value, move = nan, self.moves[-1]
            with suppress(Exception):  # the table can be anything at all
                value = float(self._rig.value(table, move.state, move.action))
            self.values.append(value)
        if shoot and (values := self._rig.read(table)) is not None:
            self.shots[len(self.moves)] = values

    def _table(self) -> Any:
        if self._holder is None and len(self.moves) < _SEARCHES:
            self._holder = self._find_table()
        return self._holder and self._holder[0].f_locals.get(self._holder[1])

    def _find_table(self) -> tuple[FrameType, str] | None:
        """Nothing is handed the table until the end, so look among the running loop's variables."""
        frame, found = inspect.currentframe(), []
        while frame := frame and frame.f_back:
            if frame.f_code.co_filename in (FILENAME, REFERENCE):
                tables = [n for n, v in frame.f_locals.items() if self._rig.read(v) is not None]
                found += [(frame, name) for name in tables]
        # The outermost frame lives longest. There may be a table of visits, too.
        return max(reversed(found), key=lambda each: each[1][0] in "qQ", default=None)
