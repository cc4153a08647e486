"""The reports that hold a run against its world: how good it is, and what it should have learned.

Those with the option `force` answer `{"tooBig": True}` for a big world unless it is set.
"""

from array import array
from collections import Counter
from itertools import chain
from typing import Any

from rlcore.analysis.diagnosis import diagnose
from rlcore.analysis.evaluation import Evaluation, evaluate
from rlcore.analysis.graph import any_action, is_big, world_graph
from rlcore.analysis.history import Past, Point, distance_history, value_history
from rlcore.analysis.jobs import ON_REQUEST, SUMMING_UP, WATCHING, Job, part
from rlcore.analysis.solution import Solution, solve
from rlcore.analysis.success import best_success, policy_success, random_success
from rlcore.analysis.truth import Verdict, rows_now, verdicts
from rlcore.analysis.truth import distance as distance_to
from rlcore.analysis.walk import LONGEST_WALK, greedy
from rlcore.errors import InputError
from rlcore.learning.kinds import read_count
from rlcore.learning.run import Run
from rlcore.session.report import Report
from rlcore.worlds.world import World

_TOO_BIG = {"tooBig": True}
_GREEDY_STEPS, _RANDOM_STEPS = 5_000_000, 500_000  # the walker is only a yardstick
_MOST_EPISODES = 1_000_000


def evaluation(run: Run, episodes: object = 1000, seed: int = 0) -> Job[dict[str, Any]]:
    """The greedy policy beside a random walker.

    `greedy` and `random` each have `episodes` (those played), `exact` (the true chance of
    success), and `reward`, `success` and `steps`, each a `mean` with the `low` and `high` of its
    95% interval. `best` is the best possible chance of success, `cap` the steps that an episode
    was given, and `trained` the episodes that the table had. `exact` and `best` are None in a
    world too big for them, and `low` and `high` for the mean of a single episode.
    """
    count = read_count("episodes", episodes, _MOST_EPISODES, least=1)
    world, choices, trained = run.world, greedy(run), run.episode
    cap = run.settings.max_steps or LONGEST_WALK
    played = yield from part(evaluate(world, choices, cap, count, seed, _GREEDY_STEPS), 0, 0.4)
    walking = evaluate(world, any_action(world), cap, count, seed, _RANDOM_STEPS)
    walked = yield from part(walking, 0.4, 0.7)
    exact = yield from part(policy_success(world, choices, cap, WATCHING), 0.7, 0.8)
    by_luck = yield from part(random_success(world, cap, WATCHING), 0.8, 0.9)
    return {
        "greedy": _scores(played, exact),
        "random": _scores(walked, by_luck),
        "best": (yield from part(best_success(world, cap, SUMMING_UP), 0.9, 1)),
        "cap": cap,
        "trained": trained,
    }


def reachable(run: Run) -> Job[list[bool] | None]:
    """For each set of keys, whether the agent can ever hold just those. None if that is moot."""
    world = run.world
    if not world.keys or is_big(world):
        return None
    graph = yield from world_graph(world)
    layers = {state // len(world.tiles) for state in chain(graph.states, graph.endings)}
    return [layer in layers for layer in range(world.layers)]


def truth(run: Run, force: bool = False) -> Job[dict[str, Any]]:
    """The exact solution, and where the table falls short of it.

    Laid out like the table's values: `values` (the optimal ones), `known` (0 where a value is out
    of reach or unbounded, and is written as 0) and `best` (1 for each optimal action). By state,
    `verdicts`: 0 for none, 1 right, 2 wrong, 3 nothing learned yet. `counts` has how many are
    `right`, `wrong` and `unlearned`. `distance` is the average gap between a Q-value and its
    optimal one. `value` is the start's, or None with a `reason`.
    """
    world = run.world
    if is_big(world) and not force:
        return _TOO_BIG
    rows, choices = rows_now(run), greedy(run)
    solution = yield from part(_solved(run, force), 0, 0.7)
    if solution is None:
        return _TOO_BIG
    judged = yield from part(verdicts(solution, rows, choices), 0.7, 0.8)
    flags, counts = array("B", bytes(len(rows))), Counter(judged.values())
    for state, verdict in judged.items():
        flags[state] = verdict
    return {
        **(yield from part(_flat(solution, world), 0.8, 0.9)),
        "verdicts": flags,
        "counts": {v.name.lower(): counts[v] for v in Verdict if v is not Verdict.NONE},
        "distance": (yield from part(distance_to(solution, world, rows, world), 0.9, 1)),
        "value": solution.value,
        "reason": solution.reason,
    }


def distance(run: Run, force: bool = False) -> Job[dict[str, Any]]:
    """The `distances` of the table from the optimum, after so many `episodes` and `steps`.

    The first point is the blank table, and the last is the present. If every optimal value is
    unbounded there are no points, and `reason` says why.
    """
    if is_big(run.world) and not force:
        return _TOO_BIG
    past, rows, gamma = Past(run), rows_now(run), run.settings.gamma
    solution = yield from part(_solved(run, force), 0, 0.2)
    if solution is None:
        return _TOO_BIG
    points = yield from part(distance_history(past, rows, solution, gamma), 0.2, 1)
    points = [point for point in points if point.value is not None]
    distances = array("d", [point.value for point in points])
    return _times(points) | {"distances": distances, "reason": solution.reason}


def history(run: Run, state: int) -> Job[dict[str, Any]]:
    """How a `state`'s Q-values moved: `values` has an array for each of its `actions`.

    The points are after so many `episodes` and `steps`, from the blank table to the present.
    """
    if state not in range(len(run.world.moves)):
        raise InputError("That cell is outside the map.")
    actions = list(run.world.actions[state])
    points = yield from value_history(run, state)
    columns = zip(*(point.value for point in points), strict=True)
    values = [array("d", column) for column in columns]
    return _times(points) | {"state": state, "actions": actions, "values": values}


def _solved(run: Run, force: bool) -> Job[Solution | None]:
    return solve(run.world, run.settings.gamma, ON_REQUEST if force else WATCHING)


def _scores(scores: Evaluation, exact: float | None) -> dict[str, Any]:
    intervals = {name: getattr(scores, name)._asdict() for name in ("reward", "success", "steps")}
    return {"episodes": scores.episodes, "exact": exact, **intervals}


def _flat(solution: Solution, world: World) -> Job[dict[str, Any]]:
    values, known, best = array("d"), array("B"), array("B")
    for state, actions in enumerate(world.actions):
        row, optimal = solution.q.get(state, [None] * len(actions)), solution.best.get(state, ())
        values.extend([value or 0.0 for value in row])
        known.extend([value is not None for value in row])
        best.extend([action in optimal for action in range(len(row))])
        if state % 400 == 399:
            yield state / len(world.actions)
    return {"values": values, "known": known, "best": best}


def _times(points: list[Point]) -> dict[str, Any]:
    return {
        "episodes": array("d", [point.episode for point in points]),
        "steps": array("d", [point.step for point in points]),
    }


REPORTS = {
    "diagnoses": Report(diagnose),
    "evaluation": Report(evaluation),
    "reachable": Report(reachable, follows="world"),
    "truth": Report(truth),
    "distance": Report(distance),
    "history": Report(history),
}
