"""Lessons are data: each is one TOML file in this folder. docs/architecture.md has the fields."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rlcore.learning.run import Run
from rlcore.learning.settings import EPISODES, SETTINGS, Settings, python_name, unknown
from rlcore.worlds.mazes import generate

_FOLDER = Path(__file__).parent


class Lesson(NamedTuple):
    id: str
    position: int
    part: str
    title: str
    episodes: int
    settings: Settings
    lab: dict[str, Any]
    """What the lab shows: its controls, layers and views."""
    prose: dict[str, Any]
    """The text, prompts and questions, in Markdown."""
    wipes: dict[str, str]
    """Settings that reset the run when changed in the page, each with the reason shown."""
    maze: tuple[int, int] | None
    """A width and height, if the map is a maze that is made from the seed."""

    def start(self, given: Mapping[str, object]) -> tuple[Run, int]:
        """A new run with these settings over the lesson's, and how many episodes to train it."""
        settings, episodes = split_episodes(given, self.episodes)
        return Run(self.settings.updated(self.completed(settings, self.settings))), episodes

    def completed(self, given: dict[str, object], before: Settings) -> dict[str, object]:
        """A new seed brings its own maze, if the lesson has them. A drawn map is kept."""
        if not self.maze or "seed" not in given or "map" in given:
            return given
        if before.map != generate(*self.maze, before.seed):
            return given
        return given | {"map": generate(*self.maze, SETTINGS["seed"].read(given["seed"]))}


def split_episodes(given: Mapping[str, object], episodes: int) -> tuple[dict[str, object], int]:
    """People give `episodes` among the settings. This takes it out, if it is there."""
    settings = {python_name(name): value for name, value in given.items()}
    episodes = EPISODES.read(settings.pop("episodes", episodes))
    return settings, episodes


def lesson_ids() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


def load_lesson(name: str) -> Lesson:
    if (lesson_id := str(name).strip().lower()) not in lesson_ids():
        raise unknown("lesson", str(name), lesson_ids())
    return _load(lesson_id)


def course() -> list[Lesson]:
    return sorted(map(_load, lesson_ids()), key=lambda lesson: lesson.position)


def glossary() -> dict[str, dict[str, str]]:
    """Each `term` and its `text`, by the id that lessons link to."""
    return _read(_FOLDER / "glossary" / "terms.toml")


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def _load(lesson_id: str) -> Lesson:
    data = _read(_FOLDER / f"{lesson_id}.toml")
    given = data.pop("settings")
    if "map" in given:  # in a link's spelling, which is much the quickest to read
        given["map"] = "/".join(given["map"].splitlines())
    settings = Settings().updated(given)
    wipes, maze = data.pop("wipes", {}), data.pop("maze", None)
    if maze:
        settings = settings.updated({"map": generate(maze[0], maze[1], settings.seed)})
    return Lesson(id=lesson_id, settings=settings, wipes=wipes, maze=maze, **data)
