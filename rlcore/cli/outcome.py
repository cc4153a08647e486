"""What `train` and `replay` print and write once they have a run."""

import json
import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from textwrap import fill
from typing import Any

from rlcore.analysis.summary import summary
from rlcore.cli.board import board
from rlcore.cli.outputs import add_outputs, write_bytes
from rlcore.cli.terminal import columns, finish_in_view, number, percent
from rlcore.learning.run import Run
from rlcore.sharing import SavedRun, standalone_script
from rlcore.sharing.files import writing_file
from rlcore.sharing.links import writing_link
from rlcore.sharing.tables import writing_episodes, writing_table
from rlcore.typed import counted
from rlcore.worlds.tiles import GOAL, exit_reward

FILES = {
    "save": "the run, for the page or `rlcore replay` to open",
    "csv": "one row for each episode",
    "q-csv": "the Q-table",
    "script": "a Python program that repeats the run with only the standard library",
}

_SHOWN = 5  # episodes, from each end


def add_outcome_flags(parser: ArgumentParser) -> None:
    printed = parser.add_mutually_exclusive_group()
    printed.add_argument("--json", action="store_true", help="print the whole result as JSON")
    printed.add_argument(
        "--link",
        action="store_true",
        help="print what to add to the page's address to open the run",
    )
    add_outputs(parser, FILES)


def present(run: Run, saved: SavedRun, arguments: Namespace, paths: Mapping[str, Path]) -> None:
    jobs = {"save": writing_file(saved), "csv": writing_episodes(run), "q-csv": writing_table(run)}
    for flag, path in paths.items():
        if flag == "script":  # last, as it may refuse
            text = standalone_script(run, saved.episodes)
        else:
            text = finish_in_view("Writing", jobs[flag])
        write_bytes(path, text.encode())
    if arguments.link:
        print("#" + finish_in_view("Writing", writing_link(saved)))
        return
    result = finish_in_view("Analysing", summary(run))
    if arguments.json:
        print(json.dumps(result))
    else:
        print(board(run), columns(list(_facts(run, result))), *_remarks(result), sep="\n\n")


def _facts(run: Run, result: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "Trained", f"{counted(run.episode, 'episode')}, {counted(run.step, 'step')}"
    if run.episode:
        yield "Steps", _ends(result["steps"])
        yield "Returns", _ends(result["returns"])
    greedy, shortest, optimal = result["greedy"], result["shortest"], result["optimal"]
    lost = "never arrives without a slip" if run.settings.slip else "never arrives"
    yield "Greedy route", counted(greedy["steps"], "step") if greedy["steps"] else lost
    yield "Shortest route", counted(shortest, "step") if shortest else _why_no_route(run)
    learned = sum(run.learner.table.best[start][0] for start in run.world.starts)
    success = _exact(greedy["success"], percent), _exact(optimal["success"], percent)
    yield "Greedy success", "{} (the best possible is {})".format(*success)
    value = number(learned / len(run.world.starts)), _exact(optimal["value"], number)
    yield "Start's value", "{} (the optimal value is {})".format(*value)


def _exact(figure: float | None, write: Callable[[float], str]) -> str:
    return "unknown" if figure is None else write(figure)


def _remarks(result: dict[str, Any]) -> Iterator[str]:
    """Why any figure is unknown, and why it is not learning."""
    reasons = dict.fromkeys(result[part].get("reason") for part in ("greedy", "optimal"))
    yield from (fill(reason, 80) for reason in reasons if reason)
    for found in result["diagnoses"]:
        cure = found["cure"]
        flags = [word for name, text in cure["settings"].items() for word in (f"--{name}", text)]
        yield f"{fill(found['message'], 80)}\n{cure['label']}: {shlex.join(flags)}".rstrip(": ")


def _ends(values: Sequence[float]) -> str:
    if len(values) <= 2 * _SHOWN:
        return "  ".join(map(number, values))
    return f"{_ends(values[:_SHOWN])}  ...  {_ends(values[-_SHOWN:])}"


def _why_no_route(run: Run) -> str:
    has_goal = any(tile == GOAL or (exit_reward(tile) or 0) > 0 for tile in run.world.tiles)
    return "none: the goal is out of reach" if has_goal else "none: no exit pays above zero"
