"""The worker's only door: commands in, frames out."""

import json
from typing import Any

from rlcore.session.lab import Lab

_labs: dict[int, Lab] = {}


def exchange(lab: int, commands: str) -> dict[str, Any]:
    """Carries out a JSON list of commands, and gives what has changed since the last frame."""
    if lab not in _labs:
        _labs[lab] = Lab()
    return _labs[lab].exchange(json.loads(commands))


def work() -> bool:
    """One slice of work for the busy lab that has waited longest. True if there is more to do."""
    for number, lab in _labs.items():
        if lab.busy:
            lab.work()
            _labs[number] = _labs.pop(number)
            break
    return any(lab.busy for lab in _labs.values())


def close(lab: int) -> None:
    _labs.pop(lab, None)
