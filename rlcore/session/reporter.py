"""Works through the reports that the page has asked for, without holding up training."""

from collections.abc import Generator
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from rlcore.analysis.jobs import Job
from rlcore.errors import InputError
from rlcore.learning.run import Run
from rlcore.session.report import Partial, Report
from rlcore.session.reports import find_report

_SHARE = 0.05
"""Of the time, while training goes on."""


@dataclass
class _Request:
    """A report that has been asked for, and how far it has got."""

    report: Report
    options: dict[str, Any]
    watch: bool
    job: Generator[float | Partial, None, Any] | None = None
    setting: object = None  # the run and world that the latest job was begun on
    moment: object = None  # and the point in that run


class Reporter:
    def __init__(self) -> None:
        self._requests: dict[str, _Request] = {}
        self._news: dict[str, dict[str, Any]] = {}
        self._rest_until = 0.0

    @property
    def busy(self) -> bool:
        return any(request.job is not None for request in self._requests.values())

    def ask(self, key: str, report: str, options: dict[str, Any], *, watch: bool) -> None:
        self.cancel(key)
        self._requests[key] = _Request(find_report(report), options, watch)

    def cancel(self, key: str) -> None:
        self._requests.pop(key, None)
        self._news.pop(key, None)

    def news(self) -> dict[str, dict[str, Any]]:
        """By request: its `progress`, or its `value`, or a `problem`."""
        news, self._news = self._news, {}
        return news

    def work(self, run: Run, seconds: float, *, training: bool) -> None:
        began = perf_counter()
        for key, request in list(self._requests.items()):
            self._renew(key, request, run)
        if training and began < self._rest_until:
            return
        # Someone is waiting for a report that is made once, so those go first.
        for key, request in sorted(self._requests.items(), key=lambda item: item[1].watch):
            self._work_on(key, request, run, until=began + seconds)
        self._rest_until = began + (perf_counter() - began) / _SHARE

    def _renew(self, key: str, request: _Request, run: Run) -> None:
        """Begins a job if it is new, if its world is gone, or if its last answer is out of date."""
        follows_run = request.report.follows == "run"
        setting = run.world, run.settings.gamma, run.settings.max_steps, follows_run and run.log
        moment = follows_run and (run.step, run.applied, run.settings)
        void = request.setting is None or (request.watch and setting != request.setting)
        if void or (request.job is None and moment != request.moment):
            request.job = _deferred(request, run)
            request.setting, request.moment = setting, moment
            if void:
                self._news[key] = {"progress": 0.0, "void": True}

    def _work_on(self, key: str, request: _Request, run: Run, until: float) -> None:
        if request.job is None:
            return
        try:
            news = self._news.setdefault(key, {})
            while True:  # every job gets a turn, however late it is
                reached = next(request.job)
                news |= reached._asdict() if isinstance(reached, Partial) else {"progress": reached}
                if perf_counter() >= until:
                    return
        except StopIteration as done:
            self._news[key] = {"value": done.value}
        except InputError as problem:
            self._news[key] = {"problem": str(problem)}
        request.job = None
        if request.watch:
            self._renew(key, request, run)
        else:
            del self._requests[key]


def _deferred(request: _Request, run: Run) -> Job[Any]:
    """Makes a job of any report, so that even a quick one waits for its turn."""
    answer = request.report.make(run, **request.options)
    return (yield from answer) if hasattr(answer, "send") else answer
