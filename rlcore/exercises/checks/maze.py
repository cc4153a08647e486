"""Checks of the maze's three small functions."""

from collections.abc import Sequence
from functools import partial

from rlcore.exercises.checks import choosing, updating
from rlcore.exercises.checks.training import missing_key, rig_for
from rlcore.exercises.checks.updating import require_unchanged
from rlcore.exercises.guard import Dice
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.rigs.maze import MazeRig
from rlcore.exercises.rigs.rig import Values
from rlcore.exercises.trial import Trial
from rlcore.exercises.values import shown

ACTIONS = MazeRig.actions
_HERE, _THERE = (2, 1), (3, 1)
_OTHER_CELLS: Values = {(_THERE, "W"): 9.0, (_HERE[::-1], "N"): 8.0}
_OVERLOOKS = "starts-at-zero", "skips-missing"
_ROWS: list[tuple[str, list[float | None]]] = [
    # Each with the mistake that it brings out. None is a move that is not in the table.
    ("not-best", [1.5, 2.5, 7.5, 0.5]),
    ("not-best", [7.5, 2.5, 1.5, 3.5]),
    ("not-best", [1.5, 7.5, 2.5, 3.5]),
    ("not-best", [0.25, -2.5, 0.5, 0.75]),
    ("starts-at-zero", [-3.0, -4.0, -0.5, -2.0]),
    ("starts-at-zero", [-19.0, -17.0, -18.0, -20.0]),
    ("other-tie", [5.0, 5.0, 5.0, 2.0]),
    ("other-tie", [1.0, 5.0, 5.0, 2.0]),
    ("other-tie", [3.0, 1.0, 3.0, 3.0]),
    ("other-tie", [3.0, 3.0, 1.0, 1.0]),
    ("other-tie", [-2.0, -2.0, -1.0, -1.0]),
    ("not-best", [None, None, 0.25, None]),
    ("skips-missing", [-1.0, -0.5, None, -2.0]),
    ("skips-missing", [-1.0, None, None, None]),
    ("other-tie", [None, 0.0, None, None]),
    ("other-tie", [None, None, None, None]),
]


def _table(row: Sequence[float | None]) -> Values:
    return {(_HERE, a): value for a, value in zip(ACTIONS, row, strict=True) if value is not None}


def best_action(trial: Trial) -> None:
    _require_a_search(trial)
    for suspect, row in _ROWS:
        trial.blame = partial(_nothing_found, suspect)
        _try_row(trial, suspect, row, {})
        _try_row(trial, "not-best", row, _OTHER_CELLS)
    # The order of the dictionary must not pass for the order of ACTIONS.
    _try_row(trial, "other-tie", [None, None, None, 2.0], {(_HERE, "S"): 2.0})
    try:
        _try_row(trial, "not-best", [-4e15, -3e15, -2e15, -5e15], {})
    except Mistake:
        trial.note("low-start")


def _require_a_search(trial: Trial) -> None:
    """One wrong answer fits many mistakes. These show in the answers to several full rows."""
    trial.blame = missing_key
    rows = [2.5, 0.5, 1.5, 7.5], [0.5, 7.5, 1.5, 2.5], [1.5, 2.5, 7.5, 0.5]
    answers = [trial.call(_table(row), _HERE) for row in rows]
    for code, moves in (("always-first", "NNN"), ("always-last", "WWW"), ("worst-action", "SNW")):
        if list(map(shown, answers)) == list(map(shown, moves)):
            trial.reject(code, "E", answers[-1])


def _nothing_found(suspect: str, error: BaseException) -> str | None:
    """With no move above its starting value, such code often has nothing to return."""
    empty_handed = isinstance(error, UnboundLocalError | IndexError | ValueError)
    return suspect if empty_handed and suspect in _OVERLOOKS else missing_key(error)


def _try_row(trial: Trial, suspect: str, row: list[float | None], later: Values) -> None:
    before = _table(row) | later
    values = [before.get((_HERE, action), 0.0) for action in ACTIONS]
    tied = [action for action, value in zip(ACTIONS, values, strict=True) if value == max(values)]
    table = dict(before)
    answers = trial.repeat(12, table, _HERE)
    for got in answers:
        if suspect in _OVERLOOKS and shown(got) != shown(tied[0]):
            code = "last-tie" if len(tied) > 1 and shown(got) == shown(tied[-1]) else suspect
            trial.fail(code, shown(tied[0]), shown(got))
        choosing.require_action(trial, got, ACTIONS, tied[0], max(values))
        if got == tied[0]:
            continue
        tie = "last-tie" if set(answers) == {tied[-1]} else "other-tie"
        trial.reject(tie if got in tied else "not-best", tied[0], got)
    require_unchanged(trial, rig_for(trial), before, table)


def choose_action(trial: Trial) -> None:
    trial.blame = missing_key
    before = _table([1.0, 2.0, 7.5, -1.0])
    table = dict(before)
    choosing.epsilon_greedy(trial, table, _HERE, ACTIONS, "E", 7.5)
    require_unchanged(trial, rig_for(trial), before, table)
    choosing.require_rng(
        trial, lambda rng, luck: trial.repeat(60, table, _HERE, 0.5, rng, luck=luck)
    )
    for row, best in (([-1.0, None, None, -2.0], "S"), ([-3.0, -2.0, -4.0, -1.0], "W")):
        for got in trial.repeat(12, _table(row), _HERE, 0.0, Dice()):
            if shown(got) != shown(best):
                trial.reject("other-tie" if shown(got) == "'E'" else "not-best", best, got)


def q_update(trial: Trial) -> None:
    trial.blame = missing_key
    updating.q_update(trial, rig_for(trial), dict, _HERE, _THERE)
