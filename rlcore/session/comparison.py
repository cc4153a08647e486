"""The comparison, as a report whose answer grows."""

from collections.abc import Generator
from time import perf_counter
from typing import Any

from rlcore.analysis.comparison import Comparison
from rlcore.learning.run import Run
from rlcore.learning.settings import EPISODES, Settings
from rlcore.session.frames import Framer
from rlcore.session.report import Partial, Report

_EVERY_EPISODE = 300
_SMOOTHED_POINTS = 100
"""Past that many episodes, a small chart is clearer with this many points."""

_SHARE = 0.1
"""Of the time, at most, goes on summing up the trials so far."""
_LEAST_WAIT = 0.15  # seconds


def comparison(
    _: Run, base: dict[str, str], variants: list[dict[str, Any]], seeds: object, episodes: object
) -> Generator[float | Partial, None, dict[str, Any]]:
    """`base` comes from the page, so that a new worker makes the same comparison."""
    wishes = [(variant["label"], variant["settings"]) for variant in variants]
    count = EPISODES.read(episodes)
    points = _EVERY_EPISODE if count <= _EVERY_EPISODE else _SMOOTHED_POINTS
    work = Comparison(Settings().updated(base), wishes, seeds, count, points)
    boards: dict[int, dict[str, Any]] = {}  # each variant's first seed

    def so_far() -> dict[str, Any]:
        answer = work.as_json()
        for index, variant in enumerate(answer["variants"]):
            variant["board"] = boards.get(index)
        return answer

    due = 0.0
    for task in work.tasks():
        run, unsent = Run(task.settings), True
        for progress in work.attempt(task, run):
            if unsent and (began := perf_counter()) >= due:
                answer, unsent = so_far(), False
                due = began + max(_LEAST_WAIT, (perf_counter() - began) / _SHARE)
                yield Partial(progress, answer)
            else:
                yield progress
        if task.variant not in boards:
            frame = Framer().frame(run, training=False)
            boards[task.variant] = {"world": frame["world"], "table": frame["table"]}
    return so_far()


REPORTS = {"comparison": Report(comparison)}
