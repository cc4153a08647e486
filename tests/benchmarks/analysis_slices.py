"""Times each report, and its longest slice. This runs both natively and in Pyodide."""

from time import perf_counter

import rlcore
from rlcore.session.reports import find_report


def big_room(keys):
    """100×100, with a pillar in every fifth cell and a door for each key before the goal."""
    rows = [["#" if x % 5 == y % 5 == 2 else "." for x in range(100)] for y in range(100)]
    rows[0][0], rows[98][94:], rows[99][99] = "S", "######", "G"
    for number in range(1, keys + 1):
        rows[20 * number][90 - 20 * number], rows[99][94 + number] = f"K{number}", f"D{number}"
    return "/".join(map(" ".join, rows))


ICE = {"slip": 0.2, "gamma": 1, "step_reward": -0.001, "max_steps": 2000, "episodes": 60}
WORLDS = {
    "maze": ("maze", {}),
    "slippery lake": ("lake", {"slip": 2 / 3}),
    "100×100": ("sandbox", {"map": big_room(0)}),
    "100×100, slippery, γ 1": ("sandbox", ICE | {"map": big_room(0)}),
    "100×100, slippery, γ 1, 4 keys": ("sandbox", ICE | {"map": big_room(4)}),
}
OPTIONS = {
    "diagnoses": {},
    "truth": {},
    "distance": {},
    "history": {"state": 1},
    "evaluation": {},
    "result": {},
}


def measure(world, clock=perf_counter):
    """By report: its seconds in all, and in its longest slice. Later ones reuse earlier work.

    `truth` includes the exact solution. It and `distance` decline the world with keys as too big.
    """
    lesson, settings = WORLDS[world]
    run = rlcore.train(lesson, **settings)
    return {name: _timed(run, name, clock) for name in OPTIONS}


def _timed(run, name, clock):
    began = last = clock()
    longest = 0.0
    for _ in find_report(name).make(run, **OPTIONS[name]):
        longest, last = max(longest, clock() - last), clock()
    return [clock() - began, max(longest, clock() - last)]
