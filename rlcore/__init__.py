"""Tabular Q-learning in pure Python: the engine of Q-Lab.

>>> import rlcore
>>> run = rlcore.train("maze", epsilon=0)
>>> rlcore.result(run)["steps"][:5]
[79, 43, 48, 25, 30]
"""

from typing import Any

from rlcore.analysis.jobs import finish
from rlcore.analysis.summary import summary
from rlcore.comparing import compare
from rlcore.errors import InputError
from rlcore.learning.run import Run
from rlcore.lessons import load_lesson

__all__ = ["InputError", "Run", "compare", "result", "start", "train"]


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
