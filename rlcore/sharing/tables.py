"""A run's episodes and Q-table as CSV. No field holds typed text, so none can become a formula."""

import csv
import io
from collections.abc import Iterable
from functools import cache
from typing import Any

from rlcore.analysis.jobs import Job, finish, mapped
from rlcore.analysis.truth import rows_now
from rlcore.learning.records import EPSILON_SCALE, FAILED, SUCCEEDED, TIMED_OUT
from rlcore.learning.run import Run, check_run
from rlcore.worlds.tiles import WALL

_ENDINGS = {TIMED_OUT: "timeout", FAILED: "failure", SUCCEEDED: "success"}
_ROWS_A_SLICE = 500


def episodes_csv(run: Run) -> str:
    """One row for each episode finished by the run's present step."""
    check_run(run)
    return finish(writing_episodes(run))


def table_csv(run: Run) -> str:
    """One row for each state that is not a wall, and one column for each action."""
    check_run(run)
    return finish(writing_table(run))


def csv_text(rows: Iterable[Iterable[object]], **dialect: Any) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **dialect).writerows(rows)
    return text.getvalue()


def writing_episodes(run: Run) -> Job[str]:
    log, count = run.log, run.episode
    columns = [column[:count] for column in (log.steps, log.returns, log.epsilons, log.endings)]
    epsilon = cache(lambda logged: repr(logged / EPSILON_SCALE))  # a float is slow to spell

    def lines(first: int) -> str:
        rows = zip(*(column[first : first + _ROWS_A_SLICE] for column in columns), strict=True)
        return "".join(  # nothing here needs quoting, and this is quicker than `csv`
            [
                f"{episode},{steps},{total!r},{epsilon(logged)},{_ENDINGS[ending]}\n"
                for episode, (steps, total, logged, ending) in enumerate(rows, first + 1)
            ]
        )

    slices = yield from mapped(lines, range(0, count, _ROWS_A_SLICE), 1)
    return "".join(["episode,steps,return,epsilon,ending\n", *slices])


def writing_table(run: Run) -> Job[str]:
    world, rows = run.world, rows_now(run)
    actions = list(dict.fromkeys(name for names in dict.fromkeys(world.actions) for name in names))

    def fields(state: int) -> list[object]:
        values = dict(zip(world.actions[state], rows[state], strict=True))
        keys = ["+".join(world.held(state))] if world.keys else []
        return [*world.place(state), *keys, *map(values.get, actions)]

    def lines(first: int) -> str:
        states = range(len(rows))[first : first + _ROWS_A_SLICE]
        return csv_text(fields(state) for state in states if world.tile(state) != WALL)

    slices = yield from mapped(lines, range(0, len(rows), _ROWS_A_SLICE), 1)
    return "".join([csv_text([("x", "y", *["keys"] * bool(world.keys), *actions)]), *slices])
