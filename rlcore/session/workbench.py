"""The door of the sandbox where a learner's code runs: one job in, news out as it happens.

web/workbench/news.js reads the same shapes from the other side, and trusts none of them.
"""

import json
from array import array
from collections.abc import Callable
from itertools import chain
from math import isnan
from typing import Any

from rlcore.analysis.routes import Route, greedy_route
from rlcore.exercises.board_run import BoardRun, run_on_board
from rlcore.exercises.checker import load, verdicts
from rlcore.exercises.exercise import load_exercise
from rlcore.exercises.guard import Printed
from rlcore.exercises.mistakes import Mistake, line_of
from rlcore.exercises.rigs.rig import Rig, Values
from rlcore.learning.records import EPSILON_SCALE, FAILED, SUCCEEDED, TIMED_OUT
from rlcore.learning.table import Table, ranked
from rlcore.lessons import load_lesson
from rlcore.session.frames import route
from rlcore.worlds.grid import turned
from rlcore.worlds.tiles import GOAL

Tell = Callable[[str, Any], object]

_LARGEST = 1e12  # wrong code can make values that no scale can show


def run(job: str, tell: Tell) -> None:
    """`job` is JSON: the `exercise`, `code`, `settings`, `episodes`, and the `seconds` allowed."""
    given = json.loads(job)
    try:
        _run(given, tell)
    except KeyboardInterrupt as error:
        tell("note", Mistake("too-long", line_of(error), seconds=given["seconds"]).as_json())


def _run(job: dict[str, Any], tell: Tell) -> None:
    settings = load_lesson(job["exercise"]).settings.updated(job["settings"])
    printed = Printed(listener=lambda text: tell("output", text))
    program = load(load_exercise(job["exercise"]), job["code"], printed)
    for note in program.notes:
        tell("note", note.as_json())
    judged = []
    for verdict in verdicts(program):
        judged.append(verdict)
        tell("verdict", verdict)
    tell("checked", program.sound)

    played = run_on_board(
        program, judged, settings, job["episodes"], printed, lambda share: tell("progress", share)
    )
    if played:
        for note in played.notes:
            tell("note", note.as_json())
        tell("film", _film(played))


def _film(played: BoardRun) -> dict[str, Any]:
    """Every move, the episodes, and the whole table at some steps."""
    rig, recorder = played.rig, played.recorder
    moves, episodes = recorder.moves, recorder.episodes
    shots = [{"step": step, **_table(rig, values)} for step, values in recorder.shots.items()]
    if played.route and shots:
        arrives = rig.world.tile(played.route[-1]) == GOAL
        shots[-1]["route"] = route(Route(played.route, arrives))
    endings = [
        (SUCCEEDED if episode[-1].reward > 0 else FAILED) if episode[-1].ends else TIMED_OUT
        for episode in episodes
    ]
    return {
        "states": array("I", [rig.cells[move.state] for move in moves]),
        "actions": array("B", [rig.column(move.action) for move in moves]),
        "nexts": array("I", [rig.cells[move.next] for move in moves]),
        "made": "".join([turned(rig.heading(move.action), move.turn) for move in moves]),
        "values": array("d", map(_drawable, recorder.values)),
        "log": {
            "steps": array("I", recorder.steps),
            "returns": array("d", [sum(move.reward for move in episode) for episode in episodes]),
            "epsilons": array(
                "H", [round(min(1, max(0, e)) * EPSILON_SCALE) for e in played.epsilons]
            ),
            "endings": array("B", endings),
        },
        "shots": shots,
        "summary": " ".join(played.summary),
        "picture": played.picture,
        "borrowed": played.borrowed,
        "difference": played.difference,
    }


def _table(rig: Rig, values: Values) -> dict[str, Any]:
    table = Table(list(map(len, rig.world.actions)))
    for (state, action), value in values.items():
        table.values[rig.cells[state]][rig.column(action)] = _drawable(value)
    for state in {rig.cells[state] for state, _ in values}:
        table.best[state] = ranked(table.values[state])
    return {
        "values": array("d", chain.from_iterable(table.values)),
        "route": route(greedy_route(rig.world, table)),
    }


def _drawable(value: float) -> float:
    return 0.0 if isnan(value) else max(-_LARGEST, min(_LARGEST, value))
