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


class Timeline(NamedTuple):
    """Replaying it gives the run again, bit for bit."""

    settings: Settings
    changes: tuple[Change | Move, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return {"settings": self.settings.as_text(), "changes": [c.as_json() for c in self.changes]}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Timeline":
        changes = tuple(
            Move(c["step"], c["move"])
            if "move" in c
            else Change(c["step"], read_settings(c["set"]))
            for c in data["changes"]
        )
        return cls(Settings().updated(data["settings"]), changes)
