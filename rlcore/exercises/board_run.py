"""Trains with a learner's code, mistakes and all, and finds where that parts from our solution."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from math import isnan
from typing import Any, TypedDict

from rlcore.exercises.checker import Verdict
from rlcore.exercises.checks.training import missing_key
from rlcore.exercises.guard import Printed, guarded, seed_globals
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.program import Program
from rlcore.exercises.recorder import Recorder
from rlcore.exercises.rigs import RIGS
from rlcore.exercises.rigs.rig import Rig
from rlcore.exercises.standins import stand_ins
from rlcore.exercises.trial import LONG
from rlcore.exercises.values import close, shown
from rlcore.learning.settings import SETTINGS, Settings
from rlcore.lessons import load_lesson

_HEADINGS = {"N": "up", "E": "right", "S": "down", "W": "left"}
_NO_MISTAKE = "That is no mistake: your code uses its random numbers in another way."


class Difference(TypedDict):
    step: int
    """The number of the first move that is not as ours."""
    text: str


@dataclass
class BoardRun:
    rig: Rig
    recorder: Recorder
    borrowed: list[str] = field(default_factory=list)
    """The functions that were ours."""
    summary: list[str] = field(default_factory=list)
    picture: str = ""
    route: list[int] | None = None
    epsilons: list[float] = field(default_factory=list)
    difference: Difference | None = None
    notes: list[Mistake] = field(default_factory=list)


def run_on_board(
    program: Program,
    verdicts: list[Verdict],
    settings: Settings,
    episodes: int,
    printed: Printed,
    on_progress: Callable[[float], object],
) -> BoardRun | None:
    """None if the learner has written nothing that can be called."""
    borrowed = [
        name for name in program.exercise.tasks if not _is_callable(program, name, verdicts)
    ]
    if len(borrowed) == len(verdicts):
        return None
    rig = RIGS[program.exercise.id](program, settings, episodes)
    run = BoardRun(rig, Recorder(rig, on_progress), borrowed, notes=_unused_settings(rig))
    # Counting lines is slow, so it is only for code that is known to need it.
    endless = any(verdict.get("code") in ("endless", "no-step-limit") for verdict in verdicts)
    with program.using(stand_ins(program, borrowed)):
        _train(run, printed, LONG if endless else None)
        run.epsilons = _epsilons(rig, len(run.recorder.episodes))

    passed = all(verdict["status"] != "failed" for verdict in verdicts)
    run.difference = _first_difference(rig, run.recorder) if run.recorder.moves else None
    if run.difference and passed:
        run.difference["text"] += f" {_NO_MISTAKE}"
    return run


def _is_callable(program: Program, name: str, verdicts: list[Verdict]) -> bool:
    try:
        program.function(name)
    except Mistake:
        return False
    return all(verdict["status"] != "unwritten" for verdict in verdicts if verdict["name"] == name)


def _train(run: BoardRun, printed: Printed, most_lines: int | None) -> None:
    rig, recorder, table = run.rig, run.recorder, None
    seed_globals(rig.settings.seed)
    try:
        try:
            with guarded(printed, most_lines):
                table = rig.train(rig.program.function(rig.trainer), recorder)
        finally:
            recorder.close(table)
        values, counts = rig.read(table), rig.counts or recorder.steps
        if values is None:
            raise Mistake("table-shape", rig.program.line(rig.trainer), shape=rig.shape)
        if rig.episodes and not recorder.moves:
            run.notes.append(Mistake("unseen", name=rig.mover))
        if rig.is_stuck(values, recorder):
            run.notes.append(Mistake("argmax-zero"))
        if counts:
            run.summary.append(f"The first episodes took {', '.join(map(str, counts[:5]))} steps.")
        with guarded(printed, most_lines):
            sentence, run.picture, run.route = rig.conclude(table)
        run.summary.append(sentence)
    except Mistake as mistake:
        code = missing_key(mistake.__cause__ or mistake)
        run.notes.append(Mistake(code, mistake.line) if code else mistake)


def _unused_settings(rig: Rig) -> list[Mistake]:
    usual = load_lesson(rig.program.exercise.id).settings
    names = [
        setting.name
        for name, setting in SETTINGS.items()
        if name not in rig.settings_used and getattr(rig.settings, name) != getattr(usual, name)
    ]
    return [Mistake("unused-settings", names=", ".join(names))] if names else []


def _epsilons(rig: Rig, episodes: int) -> list[float]:
    try:
        with guarded(Printed(), 100 * episodes):
            return rig.their_epsilons(episodes)
    except Mistake:
        return [0.0] * episodes


def _first_difference(rig: Rig, theirs: Recorder) -> Difference | None:
    reference = rig.program.reference
    our_rig = type(rig)(reference, rig.settings, min(rig.episodes, len(theirs.episodes) + 1))
    ours, table = Recorder(our_rig), None
    with suppress(Mistake):  # if it is too long to tape, the part that fits will do
        table = our_rig.train(reference.names[rig.trainer], ours)
    ours.close(table)

    def way(action: Any) -> str:
        return _HEADINGS[rig.heading(action)]

    def where(state: Any) -> str:
        return f"{'' if isinstance(state, tuple) else 'cell '}`{shown(state)}`"

    pairs = zip(theirs.moves, theirs.values, ours.moves, ours.values, strict=False)
    for step, (move, value, our_move, our_value) in enumerate(pairs, 1):
        if move[:4] == our_move[:4] and (isnan(value) or close(value, our_value)):
            continue
        place, went = where(move.state), way(move.action)
        if move.state != our_move.state:
            words = f"your robot moved from {place}, and ours from {where(our_move.state)}"
        elif move.action != our_move.action:
            words = f"at {place} your robot chose {went}, and ours chose {way(our_move.action)}"
        elif move[:4] != our_move[:4]:
            words = (
                f"going {went} from {place} led to {where(move.next)} and paid {move.reward:g}, "
                f"where ours led to {where(our_move.next)} and paid {our_move.reward:g}"
            )
        else:
            words = f"going {went} from {place} got the value {value:.6g}, and ours {our_value:.6g}"
        text = f"Your run first parts from ours at step {step:,}: {words}."
        return Difference(step=step, text=text)
    return None
