"""The one error that users are meant to read."""

from typing import Any


class InputError(ValueError):
    """Something a person gave us cannot be used. The message is one line, and names the cause."""


def check_type(name: str, given: object, kind: Any, wanted: str) -> None:
    """For the Python API, where the wrong kind of argument would fail far from its cause."""
    if not isinstance(given, kind):
        raise InputError(f"{name} must be {wanted}, not {type(given).__name__}.")
