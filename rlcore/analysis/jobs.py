"""Long work is written as a generator, so that the page can slice it, show progress and cancel."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Job = Generator[float, None, T]
"""Yields its progress, from 0 to 1, every millisecond or two, and returns its answer.

A job about a run takes what it needs before it first yields, since training goes on meanwhile.
"""


def finish(job: Job[T]) -> T:
    """Runs a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as done:
        answer: T = done.value
        return answer
