"""All that one variant's trials have shown so far."""

from collections import defaultdict
from math import inf
from typing import Any

from rlcore.analysis.comparison.luck import median
from rlcore.analysis.comparison.trial import MEASURES, Trial
from rlcore.analysis.comparison.variants import Variant
from rlcore.analysis.intervals import Interval, Tally, wilson

AVERAGED = (*MEASURES, "greedy_success")
RANKED = ("greedy_steps", "settled")
"""These may be "never", so they have a median and no mean."""

_SHARES = ("success", "failure", "greedy_success")


class Standing:
    def __init__(self, variant: Variant, stretch: int) -> None:
        self.variant = variant
        self.problem: str | None = None
        self.exact = True  # until one seed's greedy success proves too slow to work out
        self._stretch = stretch
        self._shortest: int | None = None
        self._certain = False
        self._runs: list[dict[str, Any]] = []
        self._curves: dict[str, defaultdict[int, Tally]] = {m: defaultdict(Tally) for m in MEASURES}

    def add(self, trial: Trial) -> None:
        # A trial begun on another core may not have heard yet, which must make no difference.
        self.exact = self.exact and trial.figures["greedy_success"] is not None
        self._runs.append(trial.figures if self.exact else trial.figures | {"greedy_success": None})
        self._shortest, self._certain = trial.shortest, trial.certain
        for measure, curve in trial.curves.items():
            tallies = self._curves[measure]
            for point, value in enumerate(curve):
                tallies[point].add(value)

    def fail(self, problem: str) -> None:
        """The seeds that did finish go too, as they are only the lucky ones."""
        self.problem, self._runs = problem, []
        for tallies in self._curves.values():
            tallies.clear()

    def samples(self, measure: str) -> list[float]:
        """By seed, with infinity for never. Empty if the measure is not to be had."""
        values = [run[measure] for run in self._runs]
        if measure == "settled" and not (self._shortest and self._certain):
            return []
        if measure in AVERAGED and None in values:
            return []
        return [inf if value is None else value for value in values]

    def as_json(self) -> dict[str, Any]:
        world = self.variant.settings.build_world()
        return {
            "label": self.variant.label,
            "settings": self.variant.settings.as_text(),
            "problem": self.problem,
            "shortest": self._shortest,
            "layers": world.layers,
            "table_size": sum(map(len, world.moves)),
            "summary": {measure: self._summary(measure) for measure in (*AVERAGED, *RANKED)},
            "curves": {measure: self._curve(measure) for measure in MEASURES},
            "runs": list(self._runs),
        }

    def _summary(self, measure: str) -> dict[str, float | None] | None:
        if not (samples := self.samples(measure)):
            return None
        if measure in RANKED:
            return median(samples) | {"never": samples.count(inf)}
        tally = Tally()
        for sample in samples:
            tally.add(sample)
        return self._possible(measure, tally.interval())._asdict()

    def _curve(self, measure: str) -> dict[str, list[float | None]]:
        seeds = len(self._runs)
        points = [tally.interval() for tally in self._curves[measure].values()]
        if measure in _SHARES and self._stretch == 1:  # each seed says only yes or no
            points = [wilson(round(point.mean * seeds), seeds) for point in points]
        else:
            points = [self._possible(measure, point) for point in points]
        return {name: [point[i] for point in points] for i, name in enumerate(Interval._fields)}

    def _possible(self, measure: str, interval: Interval) -> Interval:
        """Without the part that no run could reach."""
        mean, low, high = interval
        if low is None or high is None or measure == "reward":
            return interval
        least, most = (0, 1) if measure in _SHARES else (1, self.variant.settings.max_steps or inf)
        return Interval(mean, max(low, least), min(high, most))
