"""Long work is written as a generator, so that the page can slice it, show progress and cancel."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from math import inf
from typing import Any, Generic, TypeVar

S = TypeVar("S")
T = TypeVar("T")

Job = Generator[float, None, T]
"""Yields its progress, from 0 to 1, every millisecond or two, and returns its answer.

A job about a run takes what it needs before it first yields, since training goes on meanwhile.
"""

# Patience is counted in yields and not in seconds, so that every machine gives up at one point.
DIAGNOSING = 500
"""For a calculation that nobody asked for."""
WATCHING = 1_500
"""For one that a view shows by itself, or beside what was asked for."""
SUMMING_UP = 6_000
"""For each calculation in a run's result."""
ON_REQUEST = inf
"""The page shows progress, and can cancel."""


def finish(job: Job[T], show: Callable[[float], object] = lambda _: None) -> T:
    """Runs a job to its end, passing its progress to `show`."""
    try:
        while True:
            show(next(job))
    except StopIteration as done:
        answer: T = done.value
        return answer


def part(job: Job[T], start: float, end: float) -> Job[T]:
    """A job as one stretch of a longer job's progress."""
    try:
        while True:
            yield start + (end - start) * next(job)
    except StopIteration as done:
        answer: T = done.value
        return answer


def mapped(function: Callable[[S], T], items: Sequence[S], each_slice: int) -> Job[list[T]]:
    """`map`, with a yield after every so many items."""
    answers: list[T] = []
    for first in range(0, len(items), each_slice):
        answers += map(function, items[first : first + each_slice])
        yield len(answers) / len(items)
    return answers


class Attempt(Generic[T]):
    """A job that can be given up and taken up again, by any number of callers."""

    def __init__(self, work: Callable[..., Job[T]], *args: Any) -> None:
        self._begin: Callable[[], Job[T]] | None = partial(work, *args)  # None once it is done
        self._job = self._begin()
        self._answer: T | None = None
        self._yields = 0

    def within(self, patience: float) -> Job[T | None]:
        """The answer, or None if it takes more yields than this, whoever has paid for them."""
        while self._begin is not None and self._yields <= patience:
            try:
                progress = next(self._job)
            except StopIteration as done:
                self._begin, self._answer = None, done.value
            except BaseException:  # such as Ctrl-C, which kills a generator for good
                self._job, self._yields = self._begin(), 0
                raise
            else:
                self._yields += 1
                yield progress
        return self._answer if self._yields <= patience else None
