"""Checks of functions that draw at random, judged by what many calls add up to."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from numbers import Integral
from typing import Any

from rlcore.exercises.guard import Dice
from rlcore.exercises.trial import Trial
from rlcore.exercises.values import shown

DRAWS = 1500


def plausible(count: int, draws: int, chance: float) -> bool:
    """Whether fair draws could give this count. They fail this about once in a million times."""
    return abs(count - draws * chance) <= 5 * sqrt(draws * chance * (1 - chance)) + 1


def is_among(value: Any, options: Sequence[Any]) -> bool:
    """Unlike `in`, it takes neither 1.0 nor an array for 1, nor "NS" for a letter."""
    return isinstance(value, str | Integral) and value in list(options)


def require_action(trial: Trial, got: Any, actions: Sequence[Any], best: Any, top: float) -> None:
    if not is_among(got, actions):
        code = "value-not-action" if shown(got) == shown(top) else "not-an-action"
        trial.reject(code, best, got, actions=", ".join(f"`{action!r}`" for action in actions))


def require_repeat(trial: Trial, first: object, again: object) -> None:
    if first != again:
        got = f"{shown(first)}, and then {shown(again)}"
        trial.fail("not-rng", "the same again from the same rng", got)


def require_rng(trial: Trial, draw: Callable[[Dice, int], object]) -> None:
    """`draw(rng, luck)` must depend on the first and not on the second."""
    require_repeat(trial, draw(Dice(0), 1), draw(Dice(0), 2))
    rng = Dice(0)
    draw(rng, 1)
    if rng.getstate() == Dice(0).getstate():
        trial.fail("not-rng", "numbers drawn from rng", "rng was never used")


def tally(counts: Counter[Any]) -> str:
    shares = ", ".join(f"{shown(each)} ({count:,} times)" for each, count in sorted(counts.items()))
    return f"in {counts.total():,} calls: {shares}"


def epsilon_greedy(
    trial: Trial, table: Any, state: Any, actions: Sequence[Any], best: Any, top: float
) -> None:
    """`best` is the one best action in this state, and `top` is its value."""

    def choices(epsilon: float) -> Counter[Any]:
        picks = trial.repeat(DRAWS, table, state, epsilon, Dice())
        for pick in picks:
            require_action(trial, pick, actions, best, top)
        return Counter(picks)

    wild, tame = choices(1.0), choices(0.0)
    if tame[best] != DRAWS:
        code = "explores-at-zero" if len(tame) > 1 else "not-best"
        code = "epsilon-backwards" if wild[best] == DRAWS else code
        trial.fail(code, f"{best!r} every time", tally(tame))

    even = 1 / len(actions)
    if not all(plausible(wild[action], DRAWS, even) for action in actions):
        code = "uneven-exploring"
        if len(wild) == 1:
            code = "never-explores" if wild[best] else "not-rng"
        code = "wrong-chance" if len(wild) == len(actions) and wild[best] > DRAWS / 2 else code
        trial.fail(code, f"each move about {DRAWS * even:.0f} times", tally(choices(1.0)))

    for epsilon in (0.5, 0.15):
        counts, chance = choices(epsilon), 1 - epsilon + epsilon * even
        if not plausible(counts[best], DRAWS, chance):
            trial.fail("wrong-chance", f"{best!r} about {DRAWS * chance:,.0f} times", tally(counts))
