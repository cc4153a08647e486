"""Checks of the maze's two loops."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import pairwise
from statistics import median
from typing import Any

from rlcore.exercises.checks import choosing, training
from rlcore.exercises.checks.training import missing_key, rig_for, trained
from rlcore.exercises.checks.updating import differences, entry, require_unchanged
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.rigs.maze import MazeRig, Position, as_path
from rlcore.exercises.rigs.rig import Values
from rlcore.exercises.trial import SHORT, Trial
from rlcore.exercises.values import shown

_ENOUGH_TO_SETTLE = 100  # episodes
_SEALED = "#######/#S..#G#/#######"
_OTHER = "######/#..#G#/#.#..#/#...##/##S..#/######"


def _unlimited(error: BaseException) -> str | None:
    runaway = isinstance(error, Mistake) and error.code in ("endless", "long-episode")
    return "no-step-limit" if runaway or isinstance(error, RecursionError) else missing_key(error)


def _reference(trial: Trial, rig: MazeRig) -> tuple[Values, list[int]]:
    table, counts = trial.ours("q_learn")(*rig.arguments())
    return table, counts


def q_learn(trial: Trial) -> None:
    trial.blame = missing_key
    _learns(trial, rig_for(trial, 20))  # code that never learns is slow, and a few episodes show it
    lesson = rig_for(trial, 300)
    if not _learns(trial, lesson):
        trial.note("other-draws")
    other = rig_for(trial, 150, map=_OTHER, alpha=0.3, gamma=0.8, epsilon=0.6, max_steps=14)
    with _on_another_map(trial):
        _keeps_to_limit(trial)
        _learns(trial, other)
    _uses_rng(trial)
    with suppress(Mistake):
        if list(trial.call(*lesson.scene, 5)[1]) == (lesson.counts or [])[:5]:
            return
    trial.note("defaults")


@contextmanager
def _on_another_map(trial: Trial) -> Iterator[None]:
    """Code that names `MAZE`, and has passed on that, fails here for that reason."""
    try:
        yield
    except Mistake:
        code = getattr(trial.program.names[trial.name], "__code__", None)
        if code and "MAZE" in code.co_names:
            trial.fail("ignores-room", "", "")
        raise


def _learns(trial: Trial, rig: MazeRig) -> bool:
    """Whether it also gives the very numbers that ours does."""
    table, values, tape = trained(trial, rig)
    counts, (our_values, our_counts) = rig.counts or [], _reference(trial, rig)
    if counts == our_counts and not differences(our_values, values):
        return True
    if rig.episodes > len(counts) or (len(counts) > rig.episodes >= len(tape.episodes)):
        code = "episode-count" if len(counts) == len(tape.episodes) else "count-per-episode"
        trial.fail(code, f"{rig.episodes} counts", f"{len(counts)}: {shown(counts)}")
    if counts[0] and not any(counts[1:]):
        trial.fail("no-restart", "every episode to begin at start", shown(counts))
    if not tape.moves:
        if rig.episodes >= _ENOUGH_TO_SETTLE:
            _judge_unseen(trial, values, counts, our_values, our_counts)
        return False
    training.require_walk(trial, tape.episodes)
    if counts != tape.steps and max(counts) > (rig.settings.max_steps or 0):
        _keeps_to_limit(trial)
        trained(trial, rig)  # again, to be the call that is shown
    training.require_episodes(trial, rig.episodes, tape)
    if counts != tape.steps:
        trial.fail("wrong-counts", shown(tape.steps), shown(counts))
    training.require_learning(trial, rig, table, values, tape)
    training.require_exploring(trial, rig, tape)
    return False


def _judge_unseen(
    trial: Trial, values: Values, counts: list[int], our_values: Values, our_counts: list[int]
) -> None:
    """Its moves could not be watched, so it is judged by where its values and counts end up."""
    late, our_late = median(counts[-50:]), median(our_counts[-50:])
    if late > 2 * our_late + 2:
        code = "forgets" if values else "learns-nothing"
        trial.fail(code, f"about {our_late:.0f} steps in late episodes", shown(counts[-8:]))
    for key in sorted(our_values, key=our_values.__getitem__)[-2:]:
        if abs(values.get(key, 0) - our_values[key]) > 0.1:
            trial.fail("wrong-table", entry(key, our_values), entry(key, values))


def _keeps_to_limit(trial: Trial) -> None:
    trial.blame = _unlimited
    rig = rig_for(trial, 3, map=_SEALED, max_steps=9)
    _, _, tape = trained(trial, rig)
    counts = rig.counts or []
    if counts != [9] * 3:
        if len(counts) != 3:
            code = "count-per-episode"
        elif len(tape.moves) == 27:
            code = "wrong-counts"
        else:
            code = "limit-off-by-one" if counts[0] in (8, 10) else "no-step-limit"
        trial.fail(code, shown([9] * 3), shown(counts))
    trial.blame = missing_key


def _uses_rng(trial: Trial) -> None:
    def counts(seed: int, luck: int) -> list[int] | None:
        rig: MazeRig = rig_for(trial, 8, seed=seed, epsilon=0.5)
        trained(trial, rig, luck)
        return rig.counts

    other, first, again = counts(2, 1), counts(1, 1), counts(1, 2)
    choosing.require_repeat(trial, first, again)
    if first == other:
        trial.fail("not-rng", "another run from another rng", f"{shown(first)} from both")


def greedy_path(trial: Trial) -> None:
    trial.blame, trial.most_lines = _unlimited, SHORT
    lesson, other = rig_for(trial, 300), rig_for(trial, 150, map=_OTHER)
    learned, _ = _reference(trial, lesson)
    the_long_way = {((1, y), "S"): 1.0 for y in (1, 2, 3)} | {((x, 4), "E"): 1.0 for x in (1, 2)}
    the_long_way |= {((3, 4), "N"): 1.0, ((3, 3), "E"): 1, ((4, 3), "E"): 1, ((5, 3), "S"): 1}
    in_circles = {((1, 1), "E"): 1.0, ((2, 1), "W"): 1.0}
    for values, rig, limit in (
        (learned, lesson, 100),
        (the_long_way, lesson, 100),
        (_reference(trial, other)[0], other, 100),
        (in_circles, lesson, 100),
        ({}, lesson, 300),
        (learned, lesson, 3),
        (learned, lesson, 7),
    ):
        table = dict(values)
        expected = trial.ours("greedy_path")(values, *rig.scene, limit)
        with _on_another_map(trial) if rig is other else nullcontext():
            for luck in range(4):
                _judge_path(trial, trial.call(table, *rig.scene, limit, luck=luck), expected, rig)
        require_unchanged(trial, rig, values, table)


def _judge_path(trial: Trial, got: Any, expected: list[Position], rig: MazeRig) -> None:
    path, (room, _, goal) = as_path(got), rig.scene
    if path is None:
        code = "no-return" if got is None and goal in expected else "not-a-path"
        trial.fail(code, shown(expected), shown(got))
    follows = path[: len(expected)] == expected[: len(path)]
    seen_a_circle = follows and goal not in expected and set(path) == set(expected)
    if path == expected or (seen_a_circle and len(set(path)) < len(expected) > len(path)):
        return
    move = trial.ours("safe_move")
    walks = all(b in [move(room, a, action) for action in rig.actions] for a, b in pairwise(path))
    if path == expected[1:]:
        code = "no-start"
    elif follows and goal in path[:-1]:
        code = "past-the-end"
    elif goal in expected and path == expected[:-1] and len(expected) > 7:
        code = "no-goal"
    elif follows and goal not in expected and path:
        code = "limit-off-by-one" if abs(len(path) - len(expected)) == 1 else "no-step-limit"
    elif walks and not follows and path[0] == expected[0]:
        code = "greedy-explores"
    else:
        code = "wrong-path"
    trial.fail(code, _route(expected), _route(path))


def _route(path: list[Position]) -> str:
    return f"{len(path)} positions: {shown(path)}"
