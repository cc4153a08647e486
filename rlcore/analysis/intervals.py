"""Averages from samples, with their 95% intervals."""

from math import sqrt
from typing import NamedTuple

_Z = 1.959963984540054

# Student's t for 1 to 4 degrees of freedom. From 5 up, a series in 1/df is right to 0.1%.
_T = (12.706205, 4.302653, 3.182446, 2.776445)


class Interval(NamedTuple):
    mean: float
    low: float | None
    """None if one sample is all there is."""
    high: float | None


class Tally:
    """A running mean and spread, by Welford's method."""

    def __init__(self) -> None:
        self.count = 0
        self._mean = self._squares = 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        gap = sample - self._mean
        self._mean += gap / self.count
        self._squares += gap * (sample - self._mean)

    def interval(self) -> Interval:
        if self.count < 2:
            return Interval(self._mean, None, None)
        freedom = self.count - 1
        margin = _student(freedom) * sqrt(self._squares / freedom / self.count)
        return Interval(self._mean, self._mean - margin, self._mean + margin)


def wilson(successes: int, trials: int) -> Interval:
    """For a rate. It stays honest at 0% and 100%, where the spread of the samples is nothing."""
    centre, scale = successes + _Z * _Z / 2, trials + _Z * _Z
    margin = _Z * sqrt(successes * (trials - successes) / trials + _Z * _Z / 4)
    low = (centre - margin) / scale if successes else 0.0
    high = (centre + margin) / scale if successes < trials else 1.0
    return Interval(successes / trials, low, high)


def _student(freedom: int) -> float:
    if freedom <= len(_T):
        return _T[freedom - 1]
    return _Z + (2.372271 + (2.822499 + 2.555850 / freedom) / freedom) / freedom
