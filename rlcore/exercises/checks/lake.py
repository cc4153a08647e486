"""Checks of the lake's functions, on whatever kind of table the learner makes."""

import traceback
from functools import partial
from math import exp
from typing import Any

from rlcore.exercises.checks import choosing, training, updating
from rlcore.exercises.checks.training import rig_for, trained
from rlcore.exercises.checks.updating import require_unchanged
from rlcore.exercises.guard import Dice, Printed, guarded
from rlcore.exercises.rigs.lake import LakeRig, decayed
from rlcore.exercises.rigs.rig import Values
from rlcore.exercises.rigs.tape import Tape
from rlcore.exercises.trial import LONG, SHORT, Trial
from rlcore.exercises.values import close, is_number, shown

ACTIONS = LakeRig.actions
_TINY = "SFG"
_POND = {"map": "SFF/FFG/HFF", "slip": 0.2, "max_steps": 6}


def _filled(trial: Trial, states: int, values: Values) -> Any:
    with guarded(Printed(), SHORT):
        table = trial.program.names["make_table"](states, len(ACTIONS))
    for (state, action), value in values.items():
        table[state][action] = value
    return table


def make_table(trial: Trial) -> None:
    for states, actions in ((3, 2), (16, 4), (2, 5)):
        table, zeros = trial.call(states, actions), [[0.0] * actions] * states
        try:
            rows = [[table[state][a] for a in range(actions)] for state in range(states)]
            fits = len(table) == states and all(len(table[s]) == actions for s in range(states))
        except (TypeError, LookupError):
            fits = False
        if not fits or not all(is_number(value) for row in rows for value in row):
            trial.reject("table-size", zeros, table)
        if rows != zeros:
            trial.reject("not-zeros", zeros, table)
        try:
            table[0][1] = 0.25
        except (TypeError, ValueError):
            trial.reject("table-size", zeros, table)
        if table[0][1] != 0.25 or table[1][1]:
            code = "shared-rows" if table[1][1] else "whole-numbers"
            trial.fail(code, "one 0.25, after Q[0][1] = 0.25", shown(table))


def choose_action(trial: Trial) -> None:
    rig = rig_for(trial, map=_TINY)
    values = {(0, 3): 0.9, (1, 0): 0.1, (1, 1): 0.2, (1, 2): 0.7}
    values |= {(2, action): value for action, value in enumerate((-0.4, -0.3, -0.5, -0.2))}
    table = _filled(trial, 3, values)
    choosing.epsilon_greedy(trial, table, 1, ACTIONS, 2, 0.7)
    for state in (0, 2):
        for got in trial.repeat(20, table, state, 0.0, Dice()):
            if shown(got) != "3":
                trial.fail("starts-at-zero" if state else "not-best", "3", shown(got))
    require_unchanged(trial, rig, values, table)

    tied = _filled(trial, 3, {(0, 1): 0.5, (0, 3): 0.5})
    for got in trial.repeat(40, tied, 0, 0.0, Dice()):
        if not choosing.is_among(got, (1, 3)):
            trial.fail("not-best", "1 or 3", shown(got))
    picks = trial.repeat(40, tied, 1, 0.0, Dice())
    for got in picks:
        choosing.require_action(trial, got, ACTIONS, 0, 0.0)
    if len(set(picks)) == 1:
        trial.note("first-tie")


def q_update(trial: Trial) -> None:
    updating.q_update(trial, rig_for(trial, map=_TINY), lambda v: _filled(trial, 3, v), 0, 1)


def epsilon_at(trial: Trial) -> None:
    def clipped(episode: int, start: float, floor: float, rate: float) -> float:
        return max(floor, start * exp(-rate * episode))

    def stepwise(episode: int, start: float, floor: float, rate: float) -> float:
        return floor + (start - floor) * (1 - rate) ** episode

    curves = [decayed, clipped, stepwise]
    trial.blame = lambda error: "epsilon-grows" if isinstance(error, OverflowError) else None
    for schedule in ((1.0, 0.05, 0.001), (0.8, 0.2, 0.01), (0.5, 0.0, 0.002)):
        start, floor, _ = schedule
        for episode in (10_000, 0, 1, 100, 1000):
            got, expected = trial.call(episode, *schedule), decayed(episode, *schedule)
            if not is_number(got):
                trial.reject("not-epsilon", expected, got)
            curves = [curve for curve in curves if close(curve(episode, *schedule), got)]
            if not curves:
                code = "below-floor" if got < floor else "wrong-decay"
                code = "epsilon-grows" if got > start else code
                if episode == 0 or close(got, floor + start * exp(-schedule[2] * episode)):
                    code = "wrong-first-epsilon"
                trial.reject(code, expected, got)
    if decayed not in curves:
        trial.note("other-decay")


def _misused_env(rig: LakeRig, error: BaseException) -> str | None:
    if isinstance(error, ValueError) and "values to unpack (expected 4" in str(error):
        return "five-values"
    confused = isinstance(error, TypeError | LookupError)
    return "reset-pair" if confused and _held_in_frames(error, rig.env.last_reset) else None


def _held_in_frames(error: BaseException, value: object) -> bool:
    """Whether a variable held this very object when the error struck."""
    frames = traceback.walk_tb(error.__traceback__)
    return any(held is value for frame, _ in frames for held in frame.f_locals.values())


def _require_whole_episodes(trial: Trial, rig: LakeRig, episodes: int, tape: Tape) -> None:
    training.require_episodes(trial, episodes, tape)
    limit = min(rig.settings.max_steps or 0, 50)  # a generous limit of their own does no harm
    for episode in tape.episodes:
        if not episode[-1].ends and len(episode) < limit:
            got = f"a reset after {len(episode)} moves"
            trial.fail("ends-early", "moves until terminated or truncated", got)


def train(trial: Trial) -> None:
    for rig in (
        rig_for(trial, 60, epsilon_decay=0.998),
        rig_for(trial, 500, **_POND, alpha=0.3, gamma=0.8, epsilon_min=0.2, epsilon_decay=0.993),
    ):
        trial.blame = partial(_misused_env, rig)
        table, values, tape = trained(trial, rig)
        _require_whole_episodes(trial, rig, rig.episodes, tape)
        if rig.is_stuck(values, tape):
            trial.fail("argmax-zero", "all four actions tried", "mostly action 0, and no reward")
        _require_fresh_state(trial, values, tape)
        training.require_learning(trial, rig, table, values, tape)
        training.require_exploring(trial, rig, tape)


def _require_fresh_state(trial: Trial, values: Values, tape: Tape) -> None:
    """The env moves on by itself, so a `state` that is never updated shows only in the table."""
    paid = {move.state for move in tape.moves if move.reward}
    if paid and values and {state for state, _ in values} == {tape.moves[0].state} != paid:
        trial.fail("stays-put", "values in many rows", "values only in the row of the start")


def evaluate(trial: Trial) -> None:
    trial.most_lines = LONG
    rig = rig_for(trial, **_POND | {"slip": 0.5})
    best = [2, 1, 1, 2, 1, 0, 0, 2, 3]
    values = dict.fromkeys(enumerate(best), 0.5)
    trial.blame = partial(_misused_env, rig)
    for episodes in (200, 37):
        table, tape = _filled(trial, len(best), values), rig.new_tape()
        got = rig.evaluate(trial.call, table, episodes, tape)
        tape.finish()
        _require_whole_episodes(trial, rig, episodes, tape)
        require_unchanged(trial, rig, values, table)
        for move in tape.moves:
            if move.action != best[move.state]:
                code = "greedy-explores" if len({m.action for m in tape.moves}) > 1 else "stays-put"
                expected = f"action {best[move.state]} in state {move.state}"
                trial.fail(code, expected, f"action {move.action}")
        mean = sum(move.reward for move in tape.moves) / episodes
        if not (is_number(got) and abs(got - mean) < 0.006):  # it may be rounded
            trial.reject("wrong-mean", mean, got)
