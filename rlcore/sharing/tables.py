"""A run's episodes and Q-table as CSV. No field holds typed text, so none can become a formula."""

from rlcore.analysis.jobs import Job, finish
from rlcore.learning.records import EPSILON_SCALE, FAILED, SUCCEEDED, TIMED_OUT
from rlcore.learning.run import Run
from rlcore.worlds.tiles import WALL

_ENDINGS = {TIMED_OUT: "timeout", FAILED: "failure", SUCCEEDED: "success"}
_ROWS_A_SLICE = 500


def episodes_csv(run: Run) -> str:
    """One row for each episode finished by the run's present step."""
    return finish(writing_episodes(run))


def table_csv(run: Run) -> str:
    """One row for each state that is not a wall, and one column for each action."""
    return finish(writing_table(run))


def writing_episodes(run: Run) -> Job[str]:
    log, count = run.log, run.episode
    columns = [column[:count] for column in (log.steps, log.returns, log.epsilons, log.endings)]
    slices = ["episode,steps,return,epsilon,ending\n"]
    for first in range(0, count, _ROWS_A_SLICE):
        rows = zip(*(column[first : first + _ROWS_A_SLICE] for column in columns), strict=True)
        slices.append(
            "".join(
                f"{episode},{steps},{total!r},{epsilon / EPSILON_SCALE},{_ENDINGS[ending]}\n"
                for episode, (steps, total, epsilon, ending) in enumerate(rows, first + 1)
            )
        )
        yield first / count
    return "".join(slices)


def writing_table(run: Run) -> Job[str]:
    world, rows = run.world, list(map(tuple, run.learner.table.values))
    actions = list(dict.fromkeys(name for names in dict.fromkeys(world.actions) for name in names))
    lines = [",".join(["x", "y", *(["keys"] if world.keys else []), *actions])]
    for state, row in enumerate(rows):
        if world.tile(state) != WALL:
            values = dict(zip(world.actions[state], map(repr, row), strict=True))
            keys = ["+".join(world.held(state))] if world.keys else []
            fields = [*map(str, world.place(state)), *keys, *(values.get(a, "") for a in actions)]
            lines.append(",".join(fields))
        if state % _ROWS_A_SLICE == 0:
            yield state / len(rows)
    return "\n".join(lines) + "\n"
