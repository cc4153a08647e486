"""A run's result: what `--json` prints and the page's `result()` gives."""

from typing import Any

from rlcore.analysis.jobs import Job
from rlcore.analysis.routes import greedy_route, shortest_route
from rlcore.learning.run import Run
from rlcore.worlds.tiles import WALL


def summary(run: Run) -> Job[dict[str, Any]]:
    world, table = run.world, run.learner.table
    so_far = {
        "settings": run.settings.as_text(),
        "steps": run.log.steps[: run.episode].tolist(),
        "returns": run.log.returns[: run.episode].tolist(),
        "q": {
            world.name(state): dict(zip(world.actions[state], row, strict=True))
            for state, row in enumerate(table.values)
            if world.tile(state) != WALL
        },
        "greedy": {"steps": greedy_route(world, table).steps},
    }
    return so_far | {"shortest": (yield from shortest_route(world)).steps}
