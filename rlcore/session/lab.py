"""One lab in the page: its lesson, its run, and the commands that the page can give it."""

from collections.abc import Callable, Iterator
from itertools import chain
from time import perf_counter
from typing import Any

from rlcore.errors import InputError
from rlcore.learning.loop import NO_LIMIT
from rlcore.learning.run import Run
from rlcore.learning.settings import EPISODES, Settings
from rlcore.learning.timeline import change_from_json
from rlcore.lessons import Lesson, load_lesson, split_episodes
from rlcore.session.frames import Framer
from rlcore.session.pacer import SLICE, Goal, Pacer
from rlcore.session.reporter import Reporter
from rlcore.worlds import editing
from rlcore.worlds.tiles import Map

_GLANCE = 0.002
"""Seconds for reports, when a command's frame or the run is waiting."""


class Lab:
    """The first command is `open` or `restore`. A command named x is the method `do_x`."""

    lesson: Lesson
    run: Run
    episodes: int

    def __init__(self) -> None:
        self._goal: Goal | None = None
        self._journey: Iterator[float] | None = None  # a replay, which the page is not shown
        self._left: tuple[Lesson, Run, int] | None = None  # what that replay is to replace
        self._progress = 0.0
        self._pacer = Pacer()
        self._framer = Framer()
        self._reporter = Reporter()
        for report in ("shortest", "reachable", "diagnoses"):
            self._reporter.ask(report, report, {}, watch=True)
        self._news: dict[str, Any] = {}

    @property
    def busy(self) -> bool:
        return self._journey is not None or self._goal is not None or self._reporter.busy

    def exchange(self, commands: list[dict[str, Any]]) -> dict[str, Any]:
        """A command that is refused changes nothing, and the frame's `problem` says why."""
        goal = self._goal
        try:
            for command in commands:
                if hasattr(self, "run") or command["do"] in ("open", "restore"):
                    getattr(self, f"do_{command.pop('do')}")(**command)
        except InputError as problem:
            return {"busy": self.busy, "problem": str(problem)}
        if not hasattr(self, "run"):
            return {"busy": False, "unopened": True}
        if commands:
            # Quick work is done in time for this frame. Nothing else holds it up.
            if self._journey is not None or self._goal is not goal:
                self._move_on()
            self._report(_GLANCE)
        if self._journey is not None:
            return {"busy": True, "replaying": self._progress}

        news, self._news = self._news, {}
        return {
            "busy": self.busy,
            "lesson": self.lesson.id,
            "episodes": self.episodes,
            "goal": self._goal and self._goal._asdict(),
            "reports": self._reporter.news(),
            **self._framer.frame(self.run, training=self._goal is not None),
            **news,
        }

    def work(self) -> None:
        """One slice, which the run and the reports share if both have something to do."""
        moving = self._move_on()
        self._report(_GLANCE if moving else SLICE)

    def do_open(self, lesson: str, settings: dict[str, object]) -> None:
        chosen = load_lesson(lesson)
        run, episodes = chosen.start(settings)
        self._take(chosen, run, episodes)

    def do_restore(
        self,
        lesson: str,
        episodes: int,
        timeline: dict[str, Any],
        horizon: int,
        step: int,
        goal: dict[str, int] | None = None,
    ) -> None:
        """Rebuilds a run from what the page kept of it."""
        left = (self.lesson, self.run, self.episodes) if hasattr(self, "run") else None
        self._take(load_lesson(lesson), Run(Settings().updated(timeline["settings"])), episodes)
        self._left = left
        self._journey = chain(
            self._recall(timeline["changes"]), self._travel(Goal(horizon), Goal(step))
        )
        self._goal = Goal(**goal) if goal else None

    def do_abandon(self) -> None:
        """Gives up a replay. One that was to bring another run leaves the old one as it was."""
        left, self._journey = self._left, None
        if left is not None:
            self._take(*left)
            raise InputError("The replay was cancelled. This is the run that was here before.")

    def do_change(self, settings: dict[str, object]) -> None:
        given, episodes = split_episodes(settings, self.episodes)
        given = self.lesson.completed(given, self.run.settings)
        before, step, goal = self.run.settings.as_text(), self.run.step, self._goal
        self._alter(lambda: self.run.change(**given))
        self.episodes = episodes
        changed = {name for name, _ in self.run.settings.as_text().items() - before.items()}
        for name, reason in self.lesson.wipes.items():
            if step and name in changed:
                self.do_reset()
                self._news["notice"] = reason
        if changed.intersection(self.lesson.lab.get("replays", ())):
            self.do_reset()
            self._journey, self._goal = self._travel(Goal(step)), goal

    def do_paint(self, cells: list[tuple[int, int]], tile: str) -> None:
        self._edit(editing.paint(self.run.settings.map, [(x, y) for x, y in cells], tile))

    def do_drag(self, source: tuple[int, int], target: tuple[int, int]) -> None:
        (x, y), (to_x, to_y) = source, target
        self._edit(editing.move(self.run.settings.map, (x, y), (to_x, to_y)))

    def do_move(self, action: str) -> None:
        self._alter(lambda: self.run.move(action))
        self._goal = None

    def do_reset(self) -> None:
        self._alter(self.run.reset)

    def do_advance(self, steps: int = NO_LIMIT, until_episode: int = NO_LIMIT) -> None:
        self._goal = Goal(min(self.run.step + steps, NO_LIMIT), until_episode)

    def do_train(self, episodes: object = None) -> None:
        count = self.episodes if episodes is None else EPISODES.read(episodes)
        self._goal = Goal(episode=self.run.episode + count)

    def do_pause(self) -> None:
        self._goal = None

    def do_seek(self, step: int = NO_LIMIT, episode: int = NO_LIMIT) -> None:
        """Goes to a step, or to where an episode has just finished, within what has happened."""
        self._goal = None
        self._journey = self._travel(Goal(max(0, min(step, self.run.horizon)), episode))

    def do_ask(self, key: str, report: str, watch: bool = False, **options: Any) -> None:
        """Starts a report. One that is watched is made again whenever it goes out of date."""
        self._reporter.ask(key, report, options, watch=watch)

    def do_cancel(self, key: str) -> None:
        self._reporter.cancel(key)

    def _move_on(self) -> bool:
        """A slice of the replay or the training, if either is under way."""
        if self._journey is not None:
            self._progress = next(self._journey, -1)
            if self._progress < 0:
                self._journey = self._left = None
        elif self._goal is not None:
            self._train_slice(self._goal)
        else:
            return False
        return True

    def _report(self, seconds: float) -> None:
        if self._journey is None:
            self._reporter.work(self.run, seconds, training=self._goal is not None)

    def _take(self, lesson: Lesson, run: Run, episodes: int) -> None:
        self.lesson, self.run, self.episodes = lesson, run, episodes
        self._goal = self._journey = self._left = None

    def _edit(self, grid: Map) -> None:
        self._alter(lambda: self.run.change(map=grid))

    def _alter(self, alteration: Callable[[], None]) -> None:
        """Does something that may rewrite the run from here on, or begin it again."""
        log = self.run.log
        self._framer.forget_future(self.run)
        alteration()
        if self.run.log is not log:
            self._goal = None

    def _train_slice(self, goal: Goal) -> None:
        for _ in self._pacer.advancing(self.run, goal):
            pass
        try:
            if goal.reached(self.run):
                self._goal = None
            else:
                self.run.check_not_stuck()
        except InputError as problem:
            self._goal, self._news["stuck"] = None, str(problem)

    def _recall(self, changes: list[dict[str, Any]]) -> Iterator[float]:
        """Reads a restored run's changes in slices, as there may be many big maps among them."""
        rested = perf_counter()
        for change in changes:
            self.run.changes.append(change_from_json(change))
            if perf_counter() - rested > SLICE:
                yield 0.0
                rested = perf_counter()

    def _travel(self, *stops: Goal) -> Iterator[float]:
        for stop in stops:
            self.run.approach(*stop)
            while not stop.reached(self.run):
                for _ in self._pacer.advancing(self.run, stop):
                    yield self.run.step / stop.step
                if not stop.reached(self.run):
                    yield self.run.step / stop.step
