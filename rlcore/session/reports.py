"""The reports that the page can ask for: analysis, shaped for drawing."""

import json
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from rlcore.analysis.jobs import Job
from rlcore.analysis.routes import shortest_route
from rlcore.analysis.summary import summary
from rlcore.analysis.walk import greedy_walk
from rlcore.learning.run import Run
from rlcore.session import insight
from rlcore.session.frames import route, stride


class Report(NamedTuple):
    make: Callable[..., Any]
    """Takes the run and the page's options. Gives the answer, or a Job that returns it."""
    follows: Literal["world", "run"] = "run"
    """When watched, it is made again as the run moves, or only for a new world, γ or step limit."""


def shortest(run: Run) -> Job[dict[str, Any]]:
    return route((yield from shortest_route(run.world)))


def result(run: Run) -> Job[str]:
    return json.dumps((yield from summary(run)))


def walk(run: Run, seed: int) -> dict[str, Any]:
    strides, ending = greedy_walk(run, seed)
    return {"strides": [stride(run.world, *step) for step in strides], "ending": ending}


REPORTS = {
    "shortest": Report(shortest, follows="world"),
    "result": Report(result),
    "walk": Report(walk),
    "evaluation": Report(insight.evaluation),
    "reachable": Report(insight.reachable, follows="world"),
    "truth": Report(insight.truth),
    "distance": Report(insight.distance),
    "history": Report(insight.history),
}
