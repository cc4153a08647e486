"""Tabular Q-learning in pure Python: the engine of Q-Lab.

>>> import rlcore
>>> run = rlcore.train("maze", epsilon=0)
>>> rlcore.result(run)["steps"][:5]
[79, 43, 48, 25, 30]
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from rlcore.analysis.jobs import finish
from rlcore.analysis.summary import summary
from rlcore.errors import InputError
from rlcore.learning.run import Run
from rlcore.lessons import load_lesson

__all__ = ["InputError", "Run", "compare", "result", "sharing", "start", "train"]

if TYPE_CHECKING:
    from rlcore import sharing
else:

    def __getattr__(name: str) -> object:
        """`sharing` loads when it is first used, as the page starts without it."""
        if name != "sharing":
            raise AttributeError(f"module 'rlcore' has no attribute {name!r}")
        return import_module("rlcore.sharing")


def start(lesson: str, /, **settings: object) -> Run:
    """An untrained run of a lesson. Any settings given replace the lesson's own."""
    run, _ = load_lesson(lesson).start(settings)
    return run


def train(lesson: str, /, **settings: object) -> Run:
    """The same, trained for `episodes`, or else for as many as the lesson names."""
    run, episodes = load_lesson(lesson).start(settings)
    return run.train(episodes)


def result(run: Run) -> dict[str, Any]:
    """The episodes, the Q-table and the routes, as plain data."""
    return finish(summary(run))


def compare(
    lesson: str,
    /,
    variants: Mapping[str, Mapping[str, object]] | Sequence[Mapping[str, object]] | None = None,
    seeds: int | None = None,
    **settings: object,
) -> dict[str, Any]:
    """Trains each variant on each seed, and gives the curves and a summary as plain data.

    `variants` lists the settings that each one changes, or maps labels to them. Other settings
    given apply to all. Whatever is left out is the lesson's own.
    """
    # The page starts without these.
    from rlcore.analysis.comparison.variants import wishes_in
    from rlcore.lessons.comparison import plan_comparison

    wishes = None if variants is None else wishes_in(variants)
    return finish(plan_comparison(lesson, wishes, seeds, settings).running())
