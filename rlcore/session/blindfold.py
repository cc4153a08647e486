"""The blindfold lesson, where a person is the learner: the die, the maze's answers, the marking."""

from copy import deepcopy
from typing import Any

from rlcore.analysis.jobs import Job
from rlcore.analysis.routes import shortest_route
from rlcore.analysis.solution import solve
from rlcore.errors import InputError
from rlcore.learning import loop
from rlcore.learning.records import EpisodeLog, Step
from rlcore.learning.run import Run
from rlcore.rng import MersenneTwister
from rlcore.session.report import Report
from rlcore.typed import quoted, read_number
from rlcore.worlds.tiles import FLOOR, GOAL, START, WALL

WIDEST_SHEET = 6
"""Cells a side. Any more would leave no room to write in a wedge."""

_ROUNDING = 0.05 + 1e-9  # one decimal place is enough


def roll(run: Run) -> dict[str, Any]:
    """The `die` for the coming move and, on a one, the move that is `forced`.

    It depends only on the seed and the step, so going back cannot get a better roll.
    """
    rng = MersenneTwister(f"die {run.settings.seed} {run.step}")
    die = rng.randint(1, 6)
    forced = rng.choice(run.world.actions[run.learner.state]) if die == 1 else None
    return {"die": die, "forced": forced}


def attempt(run: Run, action: str) -> dict[str, Any]:
    """What the maze says to a move that is not yet made. The die may replace the move."""
    name = roll(run)["forced"] or action
    step = _rehearse(run, name)
    return {
        "name": name,
        "state": step.state,
        "action": step.choice.action,
        "next": step.outcome.state,
        "ends": step.outcome.ends,
        "reward": step.reward,
    }


def mark(run: Run, action: str, typed: str) -> str | None:
    """What is wrong with the value that someone has typed for a move. None if it is right."""
    value = read_number(typed)
    if value is None:
        what = f"{quoted(typed)} is not a number. " if typed.strip() else ""
        return f"{what}Type the new value as one number, such as −2.5."
    step = _rehearse(run, action)
    reward, gamma, best = step.reward, step.gamma, step.future[0]

    def follows_from(target: float) -> bool:
        return abs(step.old + step.alpha * (target - step.old) - value) <= _ROUNDING

    # The page shows values rounded, so a sum that starts from those counts too.
    if any(follows_from(reward + gamma * seen) for seen in (best, round(best, 1), round(best, 2))):
        return None
    if abs(step.new + value) <= _ROUNDING:
        return "Nearly: check the sign."
    if step.outcome.ends:
        return "The episode ends here, so nothing lies ahead. Only the reward counts."

    row = run.learner.table.values[step.outcome.state]
    mistakes = [
        (reward, "That is only the reward. Add γ times the best value where you are now."),
        (reward + best, f"Multiply the best value by {gamma:g} before you add it."),
        (gamma * best, "That leaves out the reward for this move."),
        (gamma * (reward + best), f"Multiply only the best value by {gamma:g}, not the reward."),
        *(
            (reward + gamma * other, "Use the highest of the values. An untried move counts as 0.")
            for other in row
        ),
    ]
    general = f"Find the highest value, multiply it by {gamma:g}, then add the reward."
    return next((advice for target, advice in mistakes if follows_from(target)), general)


def worksheet(run: Run) -> Job[dict[str, Any]]:
    """For the teacher's key: the shortest `route`, and the values that each cell is heading for."""
    world, settings = run.world, run.settings
    if max(world.width, world.height) > WIDEST_SHEET:
        raise InputError(f"A worksheet has room for {WIDEST_SHEET}×{WIDEST_SHEET} cells at most.")
    plain = world.tile_set <= {FLOOR, WALL, START, GOAL} and len(world.starts) == 1
    if settings.world != "grid" or not plain or settings.slip or settings.noise or any(world.wind):
        raise InputError(
            "A worksheet needs a plain maze: walls, one start and a star, "
            "with no slip, noise or wind."
        )
    route = yield from shortest_route(world)
    if not route.arrives:
        raise InputError("The star cannot be reached. Open a way to it before you print.")
    solution = yield from solve(world, settings.gamma)
    assert solution is not None
    if solution.reason:
        raise InputError(solution.reason)
    return {
        "route": route.states,
        "cells": [
            {"state": state, "values": list(values), "best": list(solution.best[state])}
            for state, values in solution.q.items()
        ],
        "values": [solution.values[state] for state in route.states[:-1]],
    }


def _rehearse(run: Run, action: str) -> Step:
    """Makes a move with a copy of the learner, so that the run itself is untouched."""
    learner = deepcopy(run.learner)
    learner.queued = run.choice_of(action)
    loop.advance(learner, run.world, run.settings, EpisodeLog(), steps=1, episodes=1)
    assert learner.last is not None
    return learner.last


REPORTS = {
    "roll": Report(roll),
    "attempt": Report(attempt),
    "mark": Report(mark),
    "worksheet": Report(worksheet),
}
