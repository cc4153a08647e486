"""What the page can ask Python to work out."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple


class Partial(NamedTuple):
    """A job may yield this in place of its progress, to show an answer that is still growing."""

    progress: float
    value: Any


class Report(NamedTuple):
    make: Callable[..., Any]
    """Takes the run and the page's options. Gives the answer, or a Job that returns it."""
    follows: Literal["world", "run"] = "run"
    """When watched, it is made again as the run moves, or only for a new world, γ or step limit."""
