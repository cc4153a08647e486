"""A run's result: what `--json` prints and the page's `result()` gives."""

import json
from itertools import islice
from typing import Any

from rlcore.analysis.diagnosis import diagnose
from rlcore.analysis.jobs import SUMMING_UP, Job, part
from rlcore.analysis.routes import greedy_route, shortest_route
from rlcore.analysis.solution import solve
from rlcore.analysis.success import best_success, policy_success
from rlcore.analysis.truth import Rows, rows_now
from rlcore.analysis.walk import greedy
from rlcore.learning.run import Run, check_run
from rlcore.learning.settings import Settings
from rlcore.worlds.tiles import WALL
from rlcore.worlds.world import World

TOO_BIG = "This world is too big to work that out in a few seconds."

_LONG = ("steps", "returns", "q")


def summary(run: Run) -> Job[dict[str, Any]]:
    """An exact figure that is left None has a `reason` beside it."""
    check_run(run)
    world, settings, choices = run.world, run.settings, greedy(run)
    steps, returns = run.log.steps[: run.episode], run.log.returns[: run.episode]
    rows = rows_now(run)
    route, diagnosing = greedy_route(world, run.learner.table), diagnose(run)

    chance = policy_success(world, choices, settings.max_steps, SUMMING_UP)
    success = yield from part(chance, 0, 0.2)
    return {
        "settings": settings.as_text(),
        "steps": steps.tolist(),
        "returns": returns.tolist(),
        "q": (yield from part(_named(world, rows), 0.2, 0.25)),
        "shortest": (yield from part(shortest_route(world), 0.25, 0.3)).steps,
        "greedy": _explained(
            {"steps": route.steps, "success": success}, success is None and TOO_BIG
        ),
        "optimal": (yield from part(_optimal(world, settings), 0.3, 0.9)),
        "diagnoses": (yield from part(diagnosing, 0.9, 1)),
    }


def summary_json(run: Run) -> Job[str]:
    """The same as text, written a piece at a time because `q` and the episodes can be long."""
    pieces = []
    for name, value in (yield from part(summary(run), 0, 0.9)).items():
        pieces += [", ", f'"{name}": ']
        pieces += (yield from _in_pieces(value)) if name in _LONG else [json.dumps(value)]
    return "".join(["{", *pieces[1:], "}"])


def _in_pieces(value: dict[str, Any] | list[Any]) -> Job[list[str]]:
    """A dict is emptied on the way, as freeing a big one all at once would be a long pause."""
    pieces, items = [], iter(list(value))
    while some := list(islice(items, 500)):
        piece = {name: value.pop(name) for name in some} if isinstance(value, dict) else some
        pieces += [", ", json.dumps(piece)[1:-1]]
        yield 0.9
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return [opening, *pieces[1:], closing]


def _named(world: World, rows: Rows) -> Job[dict[str, dict[str, float]]]:
    named = {}
    for state, row in enumerate(rows):
        if world.tile(state) != WALL:
            named[world.name(state)] = dict(zip(world.actions[state], row, strict=True))
        if state % 400 == 399:
            yield state / len(rows)
    return named


def _optimal(world: World, settings: Settings) -> Job[dict[str, Any]]:
    solution = yield from part(solve(world, settings.gamma, SUMMING_UP), 0, 0.5)
    success = yield from part(best_success(world, settings.max_steps, SUMMING_UP), 0.5, 1)
    figures = {"value": solution and solution.value, "success": success}
    too_big = solution is None or success is None
    return _explained(figures, (solution and solution.reason) or (too_big and TOO_BIG))


def _explained(figures: dict[str, Any], reason: str | bool) -> dict[str, Any]:
    return figures | {"reason": reason} if reason else figures
