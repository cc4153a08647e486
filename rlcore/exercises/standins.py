"""Our function in place of a learner's, so that one that is wrong or missing fails no other."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from typing import Any

from rlcore.exercises.guard import Printed, guarded
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.program import Function, Program

_MOST_LINES = 10_000


def stand_ins(program: Program, names: Iterable[str]) -> dict[str, Function]:
    return {name: _stand_in(program, name) for name in names}


def _stand_in(program: Program, name: str) -> Function:
    """The rest of their code relies on their function's habits, so ours keeps to them."""
    ours, theirs = program.solution(name), program.names.get(name)
    lined_up = program.arguments(name)
    returns_table: bool | None = None

    def update(*args: Any, **named: Any) -> Any:
        nonlocal returns_table
        table, state, action, *rest = lined_up(*args, **named)
        if returns_table is None:
            returned = _attempt(theirs, deepcopy(table), state, action, *rest)
            returns_table = isinstance(returned, type(table))
        ours(table, state, action, *rest)
        if returns_table:
            return table
        return table[state, action] if isinstance(state, tuple) else table[state][action]

    def make_table(*args: Any, **named: Any) -> Any:
        rows = ours(*lined_up(*args, **named))
        return numpy.array(rows) if numpy else rows

    if name == "make_table":
        numpy = None if isinstance(_attempt(theirs, 2, 2), list) else sys.modules.get("numpy")
        return make_table
    return update if name == "q_update" else lambda *args, **named: ours(*lined_up(*args, **named))


def _attempt(function: Any, *args: Any) -> Any:
    with suppress(Mistake), guarded(Printed(), _MOST_LINES):
        return function(*args)
    return None
