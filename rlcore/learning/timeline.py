"""A run's whole story: its first settings, and each change made along the way."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rlcore.learning.settings import Settings, read_settings, write_settings


class Change(NamedTuple):
    """Slider moves and map edits: settings given new values after `step` steps."""

    step: int
    values: Mapping[str, Any]

    def as_json(self) -> dict[str, Any]:
        return {"step": self.step, "set": write_settings(self.values)}


class Move(NamedTuple):
    """A person chose the action that follows `step` steps."""

    step: int
    action: str

    def as_json(self) -> dict[str, Any]:
        return {"step": self.step, "move": self.action}


def change_from_json(data: Mapping[str, Any]) -> Change | Move:
    if "move" in data:
        return Move(data["step"], data["move"])
    return Change(data["step"], read_settings(data["set"]))


class Timeline(NamedTuple):
    """Replaying it gives the run again, bit for bit."""

    settings: Settings
    changes: tuple[Change | Move, ...] = ()
