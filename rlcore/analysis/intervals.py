"""Averages from samples, with their 95% intervals."""

from math import sqrt
from typing import NamedTuple

from rlcore.analysis.student import Z_95, t_95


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
        margin = t_95(freedom) * sqrt(self._squares / freedom / self.count)
        return Interval(self._mean, self._mean - margin, self._mean + margin)


def wilson(successes: int, trials: int) -> Interval:
    """For a rate. It stays honest at 0% and 100%, where the spread of the samples is nothing."""
    centre, scale = successes + Z_95 * Z_95 / 2, trials + Z_95 * Z_95
    margin = Z_95 * sqrt(successes * (trials - successes) / trials + Z_95 * Z_95 / 4)
    low = (centre - margin) / scale if successes else 0.0
    high = (centre + margin) / scale if successes < trials else 1.0
    return Interval(successes / trials, low, high)
