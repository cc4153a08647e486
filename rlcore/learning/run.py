"""A run: a learner somewhere on its timeline, with the means to go forwards and back."""

from collections.abc import Generator, Iterable, Iterator

from rlcore.errors import InputError, check_type
from rlcore.learning import loop
from rlcore.learning.checkpoints import Checkpoint, Checkpoints
from rlcore.learning.kinds import read_count
from rlcore.learning.learner import Learner
from rlcore.learning.loop import NO_LIMIT
from rlcore.learning.records import Choice, EpisodeLog
from rlcore.learning.settings import EPISODES, SETTINGS, Settings, python_name
from rlcore.learning.timeline import Change, Move, Timeline
from rlcore.typed import quoted

LONGEST_EPISODE = 5_000_000
"""Training gives up on an episode with no step limit once it is this long."""

_MOST_UPDATES = 20_000_000  # or, with planning, once it has taken this many updates
_DECAYING = ("epsilon", "alpha")
_OF_THE_WORLD = frozenset(name for name, setting in SETTINGS.items() if setting.worlds)


class Run:
    settings: Settings
    """As last set. The decayed ε and α are the learner's."""

    def __init__(self, settings: Settings, changes: Iterable[Change | Move] = ()) -> None:
        check_type("settings", settings, Settings, "Settings (rlcore.start makes a Run by name)")
        self._begin(settings, changes)

    def __repr__(self) -> str:
        return f"<Run at episode {self.episode:,}, step {self.step:,}>"

    @property
    def step(self) -> int:
        return self.learner.step

    @property
    def episode(self) -> int:
        """How many episodes are finished at this step."""
        return self.learner.episode

    @property
    def timeline(self) -> Timeline:
        return Timeline(self.origin, tuple(self.changes))

    def train(self, episodes: int) -> "Run":
        """Finishes this many more episodes."""
        for _ in self.training(episodes):
            pass
        return self

    def training(self, episodes: int, updates: int = 100_000) -> Generator[float, None, None]:
        """The same in slices of about this many updates, giving the share done after each."""
        count = EPISODES.read(episodes)
        goal = self.episode + count
        while self.episode < goal:
            self.advance(self.settings.steps_for(updates), goal - self.episode)
            self.check_not_stuck()
            yield 1 - (goal - self.episode) / count

    def advance(self, steps: int = 1, episodes: int = NO_LIMIT) -> None:
        """Goes on until this many more steps or episodes are done, replaying recorded changes."""
        steps = read_count("steps", steps, NO_LIMIT)
        for _ in self.advancing(steps, read_count("episodes", episodes, NO_LIMIT)):
            pass

    def advancing(self, steps: int, episodes: int) -> Iterator[None]:
        """The same, pausing after each edit that it replays: a big world is slow to rebuild."""
        last_step, last_episode = self.step + steps, self.episode + episodes
        while self.step < last_step and self.episode < last_episode:
            yield from self._applying_changes(departing=True)
            self._advance_evenly(last_step - self.step, last_episode - self.episode)
            yield from self._applying_changes(departing=False)

    def check_not_stuck(self) -> None:
        longest = min(LONGEST_EPISODE, self.settings.steps_for(_MOST_UPDATES))
        if self.settings.max_steps is None and self.step - self.learner.episode_began >= longest:
            raise InputError(
                f"Episode {self.episode + 1:,} has not ended after {longest:,} steps, "
                "and may never. Set max-steps, or open a way to the goal."
            )

    def change(self, **given: object) -> None:
        """Gives settings new values from this step on. In the past, that starts a new future."""
        settings = self.settings.updated(given)
        values = {
            name: getattr(settings, name)
            for name in map(python_name, given)
            if getattr(settings, name) != getattr(self.settings, name)
            or (name in _DECAYING and getattr(settings, name) != getattr(self.learner, name))
        }
        if not values:
            return
        if self.step == 0 or any(SETTINGS[name].restarts for name in values):
            self._begin(settings)
        else:
            self._record(Change(self.step, values))

    def move(self, action: str) -> None:
        """Takes one step with an action of the caller's choosing, and learns from it."""
        self.choice_of(action)  # which refuses a move that is not on offer
        self._record(Move(self.step, action))
        self.advance(1)

    def choice_of(self, action: str) -> Choice:
        """A person's choice of an action, by its name, in the state that the agent is in."""
        actions = self.world.actions[self.learner.state]
        if action not in actions:
            raise InputError(f"The moves here are {', '.join(actions)}, not {quoted(str(action))}.")
        return Choice(actions.index(action))

    def reset(self) -> None:
        """Keeps the map and settings, and clears the rest."""
        self._begin(self.settings)

    def seek(self, step: int) -> None:
        """Goes to how things stood after this many steps. The future is kept."""
        step = read_count("step", step, NO_LIMIT)
        self.approach(step)
        self.advance(step - self.step)

    def approach(self, step: int = NO_LIMIT, episode: int = NO_LIMIT) -> None:
        """Jumps as near as it can to a step or an episode's end, without passing it."""
        point = self.checkpoints.latest(step, episode)
        passed = self.step > step or self.episode >= episode
        if passed or (point is not None and point.step > self.step):
            self._restore(point)

    def _begin(self, settings: Settings, changes: Iterable[Change | Move] = ()) -> None:
        self.origin = settings
        self.changes = list(changes)
        self.change_episodes: list[int] = []  # how many were finished when each change was made
        self.log = EpisodeLog()  # up to the horizon, also while the learner is in the past
        self.horizon = 0  # the furthest step reached
        self.checkpoints = Checkpoints()
        self._restore(None)

    def _restore(self, point: Checkpoint | None) -> None:
        self.settings = point.settings if point else self.origin
        self.world = self.settings.build_world()
        self.learner = point.thaw() if point else Learner(self.world, self.settings)
        self.applied = point.applied if point else 0
        self._apply_changes()

    def _advance_evenly(self, steps: int, episodes: int) -> None:
        """One stretch of the loop, up to the next change or checkpoint."""
        due = self.checkpoints.updates_until_due(self.learner)
        steps = min(steps, self.settings.steps_for(due))
        if self.applied < len(self.changes):
            steps = min(steps, self.changes[self.applied].step - self.step)
        episodes, log = min(episodes, steps), self.log
        if self.episode < len(log):  # these episodes are in the log already
            episodes, log = min(episodes, len(log) - self.episode), EpisodeLog()

        loop.advance(self.learner, self.world, self.settings, log, steps, episodes)
        self.horizon = max(self.horizon, self.step)
        if self.checkpoints.updates_until_due(self.learner) <= 0:
            self.checkpoints.keep(self.learner, self.settings, self.applied)

    def _record(self, change: Change | Move) -> None:
        del self.changes[self.applied :]
        if self.step < self.horizon:
            self.log.truncate(self.episode)
            self.checkpoints.drop_after(self.step)
            self.horizon = self.step
        if self.changes and _replaces(change, self.changes[-1]):
            self.changes.pop()
            self.applied -= 1
        del self.change_episodes[self.applied :]
        self.changes.append(change)
        self._apply_changes()

    def _apply_changes(self) -> None:
        for _ in self._applying_changes(departing=False):
            pass

    def _applying_changes(self, *, departing: bool) -> Iterator[None]:
        """Settings change on arriving at their step. A move waits until the step is taken."""
        while self.applied < len(self.changes) and self.changes[self.applied].step == self.step:
            change, before = self.changes[self.applied], self.world
            if isinstance(change, Change):
                self._set(change)
            elif departing:
                self.learner.queued = self.choice_of(change.action)
            else:
                return
            if self.applied == len(self.change_episodes):
                self.change_episodes.append(self.episode)
            self.applied += 1
            if self.world is not before:
                yield

    def _set(self, change: Change) -> None:
        self.settings = self.settings.replaced(change.values)
        for name in _DECAYING:
            if name in change.values:
                setattr(self.learner, name, change.values[name])
        if not _OF_THE_WORLD.isdisjoint(change.values):
            previous, self.world = self.world, self.settings.build_world()
            self.learner.enter(self.world, previous)


def check_run(run: object) -> None:
    check_type("run", run, Run, "a Run, from rlcore.start, rlcore.train or a saved run's replay()")


def _replaces(change: Change | Move, earlier: Change | Move) -> bool:
    """Whether only the later one matters, as when a slider is dragged while the run is paused."""
    return (
        isinstance(change, Change)
        and isinstance(earlier, Change)
        and (change.step, change.values.keys()) == (earlier.step, earlier.values.keys())
        and "map" not in change.values
    )
