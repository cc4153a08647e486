"""Checks of a training loop. Its own moves are replayed, so any order of random draws is fair."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from math import sqrt
from typing import Any

from rlcore.exercises.checks.updating import WRONG_RULES, Rule, Sum, differences, entry
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.rigs import RIGS
from rlcore.exercises.rigs.rig import Rig, Values
from rlcore.exercises.rigs.tape import Move, Tape
from rlcore.exercises.trial import LONG, Trial
from rlcore.exercises.values import close, shown
from rlcore.lessons import load_lesson

Episodes = list[list[Move]]

_SLACK = 0.04
"""By how much ε may be off, as it is on a slightly different schedule."""


def rig_for(trial: Trial, episodes: int = 0, /, **settings: object) -> Any:
    """The exercise's rig, on its lesson's settings with these changes."""
    exercise = trial.program.exercise.id
    return RIGS[exercise](trial.program, load_lesson(exercise).settings.updated(settings), episodes)


def missing_key(error: BaseException) -> str | None:
    match error:
        case KeyError(args=((_, str()),)):
            return "missing-key"
    return None


def trained(trial: Trial, rig: Rig, luck: int = 0) -> tuple[Any, Values, Tape]:
    trial.most_lines, tape = LONG, rig.new_tape()
    try:
        table = rig.train(lambda *args: trial.call(*args, luck=luck), tape)
    except Mistake as mistake:
        if mistake.code in ("no-return", "not-a-pair"):
            trial.fail(mistake.code, **mistake.evidence)
        if mistake.code in ("long-episode", "long-run"):
            require_walk(trial, tape.episodes)
        raise
    tape.finish()
    values = rig.read(table)
    if values is None:
        code = "no-return" if table is None else "table-shape"
        trial.fail(code, "the table Q", shown(table), shape=rig.shape)
    return table, values, tape


def require_walk(trial: Trial, episodes: Episodes) -> None:
    for episode in episodes:
        for move, following in pairwise(episode):
            got = f"a move from {shown(following.state)}"
            if move.ends:
                trial.fail("past-the-end", "a new episode", got)
            if following.state != move.next:
                trial.fail("stays-put", f"a move from {shown(move.next)}", got)


def require_episodes(trial: Trial, wanted: int, tape: Tape) -> None:
    if len(tape.episodes) != wanted:
        trial.fail("episode-count", f"{wanted} episodes", f"{len(tape.episodes)}")


def require_learning(trial: Trial, rig: Rig, table: Any, values: Values, tape: Tape) -> None:
    """The table must be what Q-learning makes of the moves that were taken."""
    expected = replay(rig, tape.episodes)
    if not (wrong := differences(expected, values)):
        return
    found = (code for code, other in _misreadings(rig, tape) if not differences(other, values))
    code = "learns-nothing" if not values else next(found, "wrong-table")
    if code == "wrong-table" and any(table is each for each in trial.program.names.values()):
        code = "shared-table"
    trial.fail(code, entry(wrong[0], expected), entry(wrong[0], values))


def replay(
    rig: Rig,
    episodes: Episodes,
    rule: Rule = lambda sum_: sum_.new,
    before_each: Callable[[int, list[float], int], None] = lambda *_: None,
) -> Values:
    """`before_each` gets the episode, the values where the robot stands, and its action."""
    alpha, gamma, actions = rig.settings.alpha, rig.settings.gamma, rig.actions
    rows: dict[Any, list[float]] = defaultdict(lambda: [0.0] * len(actions))
    for number, episode in enumerate(episodes):
        for move in episode:
            here, action = rows[move.state], actions.index(move.action)
            before_each(number, here, action)
            here[action] = rule(
                Sum(here, action, move.reward, rows[move.next], alpha, gamma, move.ends)
            )
    return {(s, actions[a]): v for s, row in rows.items() for a, v in enumerate(row) if v}


def _misreadings(rig: Rig, tape: Tape) -> Iterator[tuple[str, Values]]:
    """The table that each known mistake would have made of the same moves."""
    episodes = tape.episodes

    def altered(alter: Callable[[Move], Move]) -> Values:
        return replay(rig, [list(map(alter, episode)) for episode in episodes])

    def paying(goal: float, step: float) -> Values:
        return altered(lambda move: move._replace(reward=goal if move.ends else step))

    yield "forgets", replay(rig, episodes[-1:])
    yield "timeout-as-end", replay(rig, [[*e[:-1], e[-1]._replace(ends=True)] for e in episodes])
    yield "moves-too-soon", altered(lambda move: move._replace(state=move.next))
    if rig.counts is not None:  # only in the maze does the learner's loop pay the rewards
        yield "goal-unpaid", paying(-1, -1)
        for rewards in ((9, -1), (1, -1), (10, 0), (1, 0), (10, 1)):
            yield "wrong-rewards", paying(*rewards)
    for code, rule in WRONG_RULES:
        yield code, replay(rig, episodes, rule)


def require_exploring(trial: Trial, rig: Rig, tape: Tape) -> None:
    """In each half of training, as many moves must be off the best as ε would have it."""
    halves: list[list[tuple[float, bool]]] = [[], []]

    def count(episode: int, row: list[float], action: int) -> None:
        top = max(row)
        worse = [not close(value, top) for value in row]
        chance = rig.epsilon(episode) * sum(worse) / len(row)
        if any(worse):
            halves[2 * episode >= rig.episodes].append((chance, worse[action]))

    replay(rig, tape.episodes, before_each=count)
    for when, moves in zip(("first", "second"), halves, strict=True):
        expected, seen = sum(chance for chance, _ in moves), sum(off for _, off in moves)
        spread = sqrt(sum(chance * (1 - chance) for chance, _ in moves))
        if abs(seen - expected) > 5 * spread + _SLACK * len(moves) + 1:
            trial.fail(
                "explores-too-much" if seen > expected else "explores-too-little",
                f"about {expected:,.0f} moves off the best in the {when} half of training",
                f"{seen:,}",
            )
