"""Trains two to four variants on the same seeds, and says how they differ."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rlcore.analysis.comparison.luck import verdict
from rlcore.analysis.comparison.standing import AVERAGED, RANKED, Standing
from rlcore.analysis.comparison.trial import Trial, trial
from rlcore.analysis.comparison.variants import Wish, read_variants
from rlcore.analysis.jobs import Job, part
from rlcore.errors import InputError
from rlcore.learning.kinds import Whole
from rlcore.learning.run import Run
from rlcore.learning.settings import EPISODES, Setting, Settings

SEEDS = Setting("seeds", Whole(1, 1000), "Seeds", "How many times to train each variant.")

MOST_POINTS = 1000
"""On a curve. In a longer run, each point is the average of a stretch of episodes."""


class Task(NamedTuple):
    """One trial to be run, here or in another process."""

    variant: int
    settings: Settings
    episodes: int
    stretch: int
    exact: bool

    def work(self, run: Run | None = None) -> Job[Trial | InputError]:
        """`run` is a new run of these settings, from a caller that wants to keep its table."""
        run = run or Run(self.settings)
        try:
            return (yield from trial(run, self.episodes, self.stretch, exact=self.exact))
        except InputError as problem:
            return problem


class Comparison:
    """Hands out its trials and takes in their outcomes. It can be summed up at any point."""

    def __init__(
        self,
        base: Settings,
        wishes: Sequence[Wish],
        seeds: object,
        episodes: object,
        most_points: int = MOST_POINTS,
    ) -> None:
        self.seeds: int = SEEDS.read(seeds)
        self.episodes: int = EPISODES.read(episodes)
        if not self.episodes:
            raise InputError("A comparison needs at least 1 episode.")
        self.stretch = -(-self.episodes // most_points)
        self.standings = [
            Standing(variant, self.stretch) for variant in read_variants(base, wishes)
        ]
        self.size: int = self.seeds * len(self.standings)
        self._recorded = [0] * len(self.standings)

    def tasks(self) -> Iterator[Task]:
        """Seed by seed, so that the variants keep level. One that has got stuck is left out."""
        for offset in range(self.seeds):
            for index, standing in enumerate(self.standings):
                if not standing.problem:
                    settings = standing.variant.settings
                    seeded = settings.replaced({"seed": settings.seed + offset})
                    yield Task(index, seeded, self.episodes, self.stretch, standing.exact)

    def record(self, task: Task, outcome: Trial | InputError) -> None:
        """Outcomes must come in the order of the tasks, so that sums round the same every time."""
        standing = self.standings[task.variant]
        if standing.problem:
            return
        if isinstance(outcome, InputError):
            standing.fail(f"With seed {task.settings.seed}: {outcome}")
            self._recorded[task.variant] = self.seeds
        else:
            standing.add(outcome)
            self._recorded[task.variant] += 1

    @property
    def progress(self) -> float:
        return sum(self._recorded) / self.size

    def attempt(self, task: Task, run: Run | None = None) -> Job[None]:
        """Runs one task here and records it, giving the progress of the whole comparison."""
        start = self.progress
        self.record(task, (yield from part(task.work(run), start, start + 1 / self.size)))

    def running(self) -> Job[dict[str, Any]]:
        for task in self.tasks():
            yield from self.attempt(task)
        return self.as_json()

    def as_json(self) -> dict[str, Any]:
        return {
            "episodes": self.episodes,
            "seeds": self.seeds,
            "late": [self.episodes // 2 + 1, self.episodes],
            "points": [*range(self.stretch, self.episodes, self.stretch), self.episodes],
            "variants": [standing.as_json() for standing in self.standings],
            "luck": {measure: self._luck(measure) for measure in (*AVERAGED, *RANKED)},
        }

    def _luck(self, measure: str) -> dict[str, Any] | None:
        samples = {i: s for i, one in enumerate(self.standings) if (s := one.samples(measure))}
        return verdict(samples, by_rank=measure in RANKED) if len(samples) > 1 else None
