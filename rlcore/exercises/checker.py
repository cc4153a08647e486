"""Judges each function of a learner's program by what it does."""

from collections.abc import Iterator
from typing import Any

from rlcore.exercises.checks import CHECKS
from rlcore.exercises.exercise import Exercise
from rlcore.exercises.guard import Printed, guarded
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.program import Program
from rlcore.exercises.standins import stand_ins
from rlcore.exercises.trial import SHORT, Trial

Verdict = dict[str, Any]
"""A function's `name` and `status`, with a Mistake's fields or a remark's if there is one."""


def load(exercise: Exercise, source: str, printed: Printed) -> Program:
    program = Program(exercise)
    program.load(source, printed)
    for name in _changed_givens(program):
        program.notes.append(Mistake("given-changed", program.line(name), name=name))
        program.sound = False
    return program


def verdicts(program: Program) -> Iterator[Verdict]:
    """In the exercise's order. Ours stands in for each earlier function that did not pass."""
    lacking: list[str] = []
    numpy_is_missing = any(note.code == "no-numpy" for note in program.notes)
    for name, check in CHECKS[program.exercise.id].items():
        try:
            with program.using(stand_ins(program, lacking)):
                trial = Trial(program, name)
                trial.undergo(check)
        except Mistake as mistake:
            lacking.append(name)
            not_their_fault = mistake.code == "no-np" and numpy_is_missing
            yield failure(name, Mistake("unchecked") if not_their_fault else mistake)
        else:
            yield {"name": name, "status": "passed", **(trial.remark or {})}


def failure(name: str, mistake: Mistake) -> Verdict:
    status = mistake.code if mistake.code in ("unwritten", "unchecked") else "failed"
    return {"name": name, "status": status, **mistake.as_json()}


def _changed_givens(program: Program) -> Iterator[str]:
    """A learner may draw a new MAZE, but the checks count on the moves."""
    given, theirs = program.reference.names, program.names

    def moves(safe_move: Any) -> list[Any]:
        places = [(1, 1), (3, 1), (3, 2), (3, 3), (5, 3)]
        return [safe_move(given["MAZE"], place, a) for place in places for a in given["ACTIONS"]]

    for name, behaviour in (("ACTIONS", list), ("safe_move", moves)):
        if name in given:
            try:
                with guarded(Printed(), SHORT):
                    same = behaviour(theirs[name]) == behaviour(given[name])
            except Mistake:
                same = False
            if not same:
                yield name
                return
