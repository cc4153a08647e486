"""The editor's reports. None changes the run: the page applies the `settings` that it is given."""

from typing import Any

from rlcore.analysis.jobs import Job, part
from rlcore.analysis.routes import shortest_route
from rlcore.errors import InputError
from rlcore.learning.kinds import read_count
from rlcore.learning.run import Run
from rlcore.session.report import Report
from rlcore.typed import quoted, read_number
from rlcore.worlds.editing import resize
from rlcore.worlds.mazes import generate
from rlcore.worlds.tiles import MAX_SIDE, read_tile

_MOST_TRIES = 20
_ROOM_TO_WANDER = 4  # times the shortest route


def map_text(run: Run) -> str:
    """The map as a person would like to paste it: one row a line."""
    return run.settings.map.text


def exit_tile(_: Run, pays: str) -> str:
    """The tile for an exit that pays this typed amount."""
    if read_number(pays) is None:
        raise InputError(f"An exit pays a number, such as 5 or -0.5, not {quoted(pays)}.")
    return read_tile(pays)


def resized(run: Run, **sides: str) -> dict[str, Any]:
    """The map with another typed `width` or `height`."""
    board = run.settings.map
    size = {"width": board.width, "height": board.height}
    for side, typed in sides.items():
        size[side] = read_count(f"The {side}", typed, MAX_SIDE, least=1)
    return {"settings": {"map": str(resize(board, **size))}}


def maze(run: Run, skip: int = 0) -> Job[dict[str, Any]]:
    """A maze of the map's size, from the run's seed plus `skip`, with its shortest route's `steps`.

    It can be solved under the run's own rules. Mazes that wind or a missing move make impossible
    are `skipped` too, and a step limit that would leave no room to find the goal is raised.
    """
    settings = run.settings
    for skipped in range(skip, skip + _MOST_TRIES):
        board = generate(settings.map.width, settings.map.height, settings.seed + skipped)
        search = shortest_route(settings.replaced({"map": board}).build_world())
        done = (skipped - skip) / _MOST_TRIES
        steps = (yield from part(search, done, done + 1 / _MOST_TRIES)).steps
        if steps is not None:
            changes = {"map": str(board)}
            if settings.max_steps is not None and settings.max_steps < _ROOM_TO_WANDER * steps:
                changes["max-steps"] = str(_ROOM_TO_WANDER * steps)
            seed = str(settings.seed + skipped)  # it may be too long for a JavaScript number
            return {"settings": changes, "seed": seed, "skipped": skipped, "steps": steps}
        yield done + 1 / _MOST_TRIES
    raise InputError(
        f"None of {_MOST_TRIES} mazes could be solved with this wind and these moves. "
        "Change them under Settings."
    )


REPORTS = {
    "map-text": Report(map_text),
    "exit-tile": Report(exit_tile),
    "resized": Report(resized),
    "maze": Report(maze),
}
