"""What a link or a file holds, and the limits that both share."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from rlcore.analysis.jobs import Job, finish, mapped, part
from rlcore.errors import InputError
from rlcore.learning.kinds import read_count
from rlcore.learning.run import Run, check_run
from rlcore.learning.settings import EPISODES
from rlcore.learning.timeline import Timeline
from rlcore.lessons import load_lesson
from rlcore.typed import quoted

VERSION = 1

MAX_TEXT = 10_000_000
MAX_CODE = 100_000
MAX_STEP = 10**15

TRAINED = EPISODES._replace(name="trained")

DISPLAY = ("controls", "layers", "views", "buttons", "speed", "theme", "embed")
"""What the page shows of a run. The page gives these their meaning, and they never alter a run."""


class SavedRun(NamedTuple):
    lesson: str
    timeline: Timeline
    episodes: int
    """How many the Train button trains for."""
    step: int = 0
    """The moment to show."""
    end: int = 0
    """The furthest step reached, which is later than `step` if the run was rewound."""
    trained: int = 0
    """Episodes to train for on opening."""
    display: Mapping[str, str] = MappingProxyType({})
    code: str | None = None
    """A learner's answer to an exercise."""

    @classmethod
    def of(cls, run: Run, lesson: str) -> "SavedRun":
        check_run(run)
        known = load_lesson(lesson)
        return cls(known.id, run.timeline, known.episodes, run.step, run.horizon)

    def replay(self) -> Run:
        """The run itself, as the page shows it. This takes as long as training it did."""
        return finish(self.replaying())

    def replaying(self) -> Job[Run]:
        run = Run(*self.timeline)
        share = bool(self.end) / (1 + bool(self.trained))  # of the progress, before any training
        yield from part(reaching(run, self.end, 100_000), 0, share)
        run.seek(self.step)
        yield from part(run.training(self.trained), share, 1)
        return run


def timeline_json(timeline: Timeline) -> Job[dict[str, Any]]:
    changes = yield from mapped(lambda change: change.as_json(), timeline.changes, 50)
    return {"settings": timeline.settings.as_text(), "changes": changes}


def reaching(run: Run, step: int, updates: int) -> Job[None]:
    """Advances to a step, in slices of about this many updates."""
    while run.step < step:
        run.advance(min(step - run.step, run.settings.steps_for(updates)))
        yield run.step / step


def read_step(given: object, name: str = "step") -> int:
    return read_count(name, given, MAX_STEP)


def check_version(what: str, version: object) -> None:
    text = str(version)
    if text == str(VERSION):
        return
    if text.isascii() and text.isdigit() and text[0] != "0":
        raise InputError(
            f"This {what} was made by a newer version of Q-Lab (format {text[:9]}; this copy "
            f"reads format {VERSION}). Open it in an up-to-date copy."
        )
    raise InputError(f"This {what} is damaged: {quoted(text)} is not a format version.")


def check_length(what: str, text: str) -> str:
    if len(text) > MAX_TEXT:
        raise InputError(f"This {what} is over the limit of {MAX_TEXT // 10**6} MB.")
    return text
