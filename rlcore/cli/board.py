"""A run's board as text."""

from rlcore.cli.terminal import columns, number
from rlcore.learning.run import Run
from rlcore.worlds.tiles import FLOOR, WALL

_ARROWS = {"W": "←", "N": "↑", "S": "↓", "E": "→"}


def board(run: Run) -> str:
    """Each layer of keys held, with an arrow for every best move wherever one has been tried."""
    world = run.world
    marks = [_mark(run, state) for state in range(len(world.moves))]
    width = max(map(len, marks))
    cells = [mark * width if mark == WALL else mark.ljust(width) for mark in marks]
    parts = [_layer(run, cells, first, width) for first in range(0, len(cells), len(world.tiles))]
    if run.settings.world != "grid":
        parts.append(_values(run))
    return "\n\n".join(parts)


def _layer(run: Run, cells: list[str], first: int, cell_width: int) -> str:
    world = run.world
    last = first + len(world.tiles)
    rows = [cells[left : left + world.width] for left in range(first, last, world.width)]
    lines = [" ".join(row).rstrip() for row in rows]
    if any(world.wind):
        lines.append(" ".join(f"{gusts:<{cell_width}}" for gusts in world.wind) + " wind")
    if world.keys:
        title = f"Holding {', '.join(world.held(first)) or 'no key'}"
        if first and not any(map(any, run.learner.visits[first:last])):
            return f"{title}: never visited."
        lines.insert(0, f"{title}:")
    return "\n".join(lines)


def _mark(run: Run, state: int) -> str:
    tile, arrows = run.world.labels.get(state, run.world.tile(state)), _arrows(run, state)
    return arrows if arrows and tile == FLOOR else tile + arrows


def _arrows(run: Run, state: int) -> str:
    if not (run.world.moves[state] and any(run.learner.visits[state])):
        return ""
    headings = {run.world.actions[state][a][0] for a in run.learner.table.best[state][1]}
    return "".join(arrow for heading, arrow in _ARROWS.items() if heading in headings)


def _values(run: Run) -> str:
    """The whole Q-table, for the worlds that are a single row."""
    world, values = run.world, run.learner.table.values
    rows = [
        (world.labels.get(state, f"Cell {state}"), action, number(value))
        for state in world.acting
        for action, value in zip(world.actions[state], values[state], strict=True)
    ]
    return columns([("State", "Move", "Q-value"), *rows])
