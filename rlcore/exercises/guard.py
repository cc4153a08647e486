"""Running a learner's code so that its printing, waiting and looping stay within bounds.

This keeps honest mistakes from spoiling a check. It is no defence against hostile code: for that,
the page has its sandbox.
"""

import io
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import FrameType
from typing import Any

from rlcore.exercises.mistakes import FILENAME, Mistake, explain

MOST_CHARACTERS = 20_000
_CUT_SHORT = "\n[Any more output is left out.]\n"

_real_sleep = time.sleep


class Printed(io.TextIOBase):
    """Takes the place of standard output, and keeps only the beginning."""

    encoding = "utf-8"

    def __init__(
        self, room: int = MOST_CHARACTERS, listener: Callable[[str], object] | None = None
    ) -> None:
        self.text = ""
        self._room, self._listener = room, listener

    def write(self, text: str) -> int:
        if text and len(self.text) <= self._room:
            spare = self._room - len(self.text)
            kept = text if len(text) <= spare else text[:spare] + _CUT_SHORT
            self.text += kept
            if self._listener:
                self._listener(kept)
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Scripts written on Windows often ask for UTF-8."""


class _NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1, /) -> str:
        raise Mistake("input")

    readline = read  # type: ignore[assignment]


class Sleep:
    """Stands for `time.sleep`, so that code which pauses to be watched is checked at full speed."""

    skipped = False

    def __call__(self, seconds: float) -> None:
        if not self.skipped:
            _real_sleep(seconds)


sleep = Sleep()


class Dice(random.Random):
    """The `rng` that learners are given. It shows as the way to make one like it."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._first_seed = seed

    def __repr__(self) -> str:
        return f"random.Random({self._first_seed})"


def seed_globals(seed: int) -> None:
    """Makes code that draws from `random` or `np.random` repeat itself too."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)


@contextmanager
def guarded(printed: Printed, most_lines: int | None = None) -> Iterator[None]:
    """Turns whatever goes wrong into a Mistake. Only an interruption from outside gets past."""
    before, tracer = (sys.stdin, time.sleep, sleep.skipped), sys.gettrace()
    sys.stdin, time.sleep = _NoKeyboard(), sleep  # type: ignore[assignment]
    sleep.skipped = most_lines is not None
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            if most_lines is not None:
                sys.settrace(_line_counter(most_lines))
            yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise explain(error) from error
    finally:
        sys.settrace(tracer)
        sys.stdin, time.sleep, sleep.skipped = before


def _line_counter(lines: int) -> Callable[[FrameType, str, Any], Any]:
    """Counts lines and not seconds, so that a verdict is the same on a slow machine."""

    def count(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal lines
        lines -= 1
        if lines < 0:
            raise Mistake("endless")
        return count

    return lambda frame, event, argument: count if frame.f_code.co_filename == FILENAME else None
