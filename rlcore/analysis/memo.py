"""Remembers calculations about a world for as long as the world itself is kept."""

from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

from rlcore.analysis.jobs import ON_REQUEST, Attempt, Job
from rlcore.worlds.world import World

P = ParamSpec("P")
T = TypeVar("T")

_REMEMBERED = 12  # answers for each world and calculation


def keep_latest(known: dict[Any, Any], most: int) -> None:
    while len(known) > most:
        del known[next(iter(known))]


def per_world(
    work: Callable[Concatenate[World, P], Job[T]],
) -> Callable[Concatenate[World, P], Job[T]]:
    """Callers at the same time share the work. The answer must not refer to the world."""
    answers: WeakKeyDictionary[World, dict[Hashable, Any]] = WeakKeyDictionary()
    under_way: WeakValueDictionary[Hashable, Attempt[T]] = WeakValueDictionary()

    @wraps(work)
    def remembering(world: World, /, *args: P.args, **named: P.kwargs) -> Job[T]:
        known, key = answers.setdefault(world, {}), (args, *named.items())
        if key not in known:
            attempt = under_way.setdefault(
                (world, key), Attempt(partial(work, world, *args, **named))
            )
            known[key] = yield from attempt.within(ON_REQUEST)
        answer: T = known[key]
        keep_latest(known, _REMEMBERED)
        return answer

    return remembering
