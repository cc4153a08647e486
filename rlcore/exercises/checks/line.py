"""Checks of the line's world and its training loop."""

from collections import Counter

from rlcore.exercises.checks import choosing, training
from rlcore.exercises.checks.choosing import plausible
from rlcore.exercises.checks.training import rig_for, trained
from rlcore.exercises.checks.updating import entry
from rlcore.exercises.guard import Dice
from rlcore.exercises.rigs.line import LineRig, as_outcome
from rlcore.exercises.rigs.rig import Values
from rlcore.exercises.rigs.tape import Tape
from rlcore.exercises.trial import Trial
from rlcore.exercises.values import shown

_SIZES = (7, 4, 11)


def reset(trial: Trial) -> None:
    for size in _SIZES:
        allowed = [cell for cell in range(size) if cell != size // 2]
        starts, expected = trial.repeat(choosing.DRAWS, size, Dice()), f"one of {allowed}"
        for got in starts:
            if not choosing.is_among(got, range(size)):
                trial.fail("no-return" if got is None else "not-a-cell", expected, shown(got))
        if size // 2 in starts:
            trial.fail("starts-on-goal", expected, shown(size // 2))
        counts = Counter(starts)
        if not all(plausible(counts[cell], len(starts), 1 / len(allowed)) for cell in allowed):
            expected = f"each of {allowed} about {len(starts) / len(allowed):.0f} times"
            trial.fail("uneven-starts", expected, choosing.tally(counts))
    choosing.require_rng(trial, lambda rng, luck: trial.repeat(30, 7, rng, luck=luck))


def step(trial: Trial) -> None:
    ours = trial.ours("step")
    for size in _SIZES:
        inner_first = sorted(range(size), key=lambda cell: cell in (0, size - 1))
        for move in ((s, a, size) for s in inner_first if s != size // 2 for a in LineRig.actions):
            got, expected = trial.call(*move), ours(*move)
            outcome = as_outcome(got)
            if outcome is None or isinstance(got[1], bool) > isinstance(got[2], bool):
                trial.reject("not-a-triple", expected, got)
            if not 0 <= outcome[0] < size:
                trial.reject("off-the-end", expected, got)
            for code, part in (("wrong-move", 0), ("wrong-done", 2), ("wrong-reward", 1)):
                if outcome[part] != expected[part]:
                    trial.reject(code, expected, got)


def train(trial: Trial) -> None:
    trial.blame = training.missing_key
    for rig in (rig_for(trial, 60, size=10, alpha=0.3, gamma=0.8), rig_for(trial, 100)):
        table, values, tape = trained(trial, rig)
        if not tape.moves:
            _judge_unseen(trial, rig.settings.size, rig.settings.gamma)
            continue
        training.require_walk(trial, tape.episodes)
        if any(episode[0].state == rig.settings.size // 2 for episode in tape.episodes):
            trial.fail("no-restart", "each episode to begin with reset", "one began on the star")
        if len(tape.episodes) == 1 and tape.episodes[0][-1].ends:
            trial.fail("episode-count", f"{rig.episodes} episodes", "1 (is done ever reset?)")
        training.require_episodes(trial, rig.episodes, tape)
        if len({episode[0].state for episode in tape.episodes}) == 1:
            trial.fail("one-start", "starts all along the line", f"always {tape.moves[0].state}")
        _require_random(trial, tape)
        training.require_learning(trial, rig, table, values, tape)

    def values_from(rng: Dice, luck: int) -> Values | None:
        values: Values | None = rig.read(trial.call(7, 5, 0.5, 0.9, rng, luck=luck))
        return values

    choosing.require_rng(trial, values_from)


def _require_random(trial: Trial, tape: Tape) -> None:
    goal = tape.episodes[0][-1].next
    moves = tape.moves
    for name, count in (
        ("right", sum(move.action == "E" for move in moves)),
        ("towards the star", sum((move.action == "E") == (move.state < goal) for move in moves)),
    ):
        if not plausible(count, len(moves), 0.5):
            trial.fail("not-random", f"about half of {len(moves):,} moves {name}", f"{count:,}")


def _judge_unseen(trial: Trial, size: int, gamma: float) -> None:
    """After long enough, the values are the same whatever the moves were."""
    rig = rig_for(trial, 400, size=size, alpha=0.5, gamma=gamma)
    _, values, _ = trained(trial, rig)
    exact = rig.read(trial.ours("train")(size, 400, 0.5, gamma, Dice()))
    for key, value in exact.items():
        if abs(values.get(key, 0) - value) > 0.001:
            code = "wrong-table" if values else "learns-nothing"
            trial.fail(code, entry(key, exact), entry(key, values))
