"""What a setting is when a link leaves it out.

A lesson's own defaults may change from release to release. baselines.toml never does, so a link
need only spell out how its run differs from that.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rlcore.learning.settings import Settings, python_name
from rlcore.lessons import split_episodes


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _baseline(lesson: str) -> dict[str, str]:
    return _tables()["all"] | _tables().get(lesson, {})


def differences(lesson: str, settings: Settings, episodes: int) -> dict[str, str]:
    baseline = _baseline(lesson)
    texts = settings.as_text() | {"episodes": str(episodes)}
    return {name: text for name, text in texts.items() if text != baseline.get(name)}


def over_baseline(lesson: str, given: Mapping[str, object]) -> tuple[Settings, int]:
    """The settings and the number of episodes, with the baseline's wherever none is given."""
    baseline = _baseline(lesson)
    settings, episodes = split_episodes(given, int(baseline["episodes"]))
    applying = Settings().updated({"world": settings.get("world", baseline["world"])}).as_text()
    defaults = {python_name(name): text for name, text in baseline.items() if name in applying}
    return Settings().updated(defaults | settings), episodes
