"""Writing to a terminal or a pipe."""

import codecs
import io
import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rlcore.analysis.jobs import Job, T, finish

_ASCII = {
    **dict(zip("↑→↓←×−–…‘’“”", [*"^>v<x--", "...", *"''\"\""], strict=True)),
    "±": "+/-",
}
_BAR = "{desc} {percentage:3.0f}% |{bar}| {elapsed}, {remaining} to go"
_STARTED = time.monotonic()


def prepare_streams() -> None:
    """Has output spell out what its encoding lacks, as a Windows pipe's lacks arrows and Greek."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # it is closed, as under pythonw
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
    codecs.register_error("rlcore-spell", _spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rlcore-spell")


def _spell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    _, greek, letter = unicodedata.name(character, "").partition("GREEK SMALL LETTER ")
    return letter.lower() if greek else _ASCII.get(character, "?"), error.start + 1


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], object]]:
    """Gives a function that takes progress from 0 to 1. Only a terminal shows it, after 1 s."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from tqdm import tqdm  # slow to import

    delay = max(0.2, _STARTED + 1 - time.monotonic())  # short stages add up to a long silence
    with tqdm(desc=title, total=1, delay=delay, leave=False, miniters=0, bar_format=_BAR) as bar:
        yield lambda progress: bar.update(min(progress, 1) - bar.n)


def finish_in_view(title: str, job: Job[T]) -> T:
    """Runs a job to its end, under a progress bar."""
    with progress_bar(title) as show:
        return finish(job, show)


def columns(rows: Sequence[Sequence[str]]) -> str:
    """Rows of equal length, lined up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def number(value: float) -> str:
    """To four figures, or to the unit from a thousand up."""
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value + 0.0:.4g}"


def percent(share: float) -> str:
    """Never rounded to nothing, nor to all unless the rest is as small as the solver's error."""
    return f"{min(max(share, 0.001), 0.999):.1%}" if 0 < share < 1 - 1e-9 else f"{share:.0%}"
