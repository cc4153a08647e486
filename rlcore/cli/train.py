"""Train on a lesson's world, and print what was learned."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import Any

from rlcore.analysis.summary import summary
from rlcore.cli.board import board
from rlcore.cli.flags import add_lesson_and_settings, given_settings
from rlcore.cli.terminal import columns, counted, finish_in_view, number
from rlcore.learning.run import Run
from rlcore.lessons import load_lesson
from rlcore.worlds.tiles import GOAL, exit_reward

_SHOWN = 5  # episodes, from each end


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the whole result as JSON")
    add_lesson_and_settings(parser)


def run(arguments: Namespace) -> None:
    trained, episodes = load_lesson(arguments.lesson).start(given_settings(arguments))
    finish_in_view("Training", trained.training(episodes))
    result = finish_in_view("Analysing", summary(trained))
    if arguments.json:
        print(json.dumps(result))
        return
    advice = [fill(diagnosis["message"], 80) for diagnosis in result.get("diagnoses", ())]
    print(board(trained), columns(list(_facts(trained, result))), *advice, sep="\n\n")


def _facts(trained: Run, result: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "Trained", f"{counted(trained.episode, 'episode')}, {counted(trained.step, 'step')}"
    if trained.episode:
        yield "Steps", _ends(result["steps"])
        yield "Returns", _ends(result["returns"])
    greedy, shortest = result["greedy"], result["shortest"]
    yield "Greedy route", counted(greedy["steps"], "step") if greedy["steps"] else "never arrives"
    yield "Shortest route", counted(shortest, "step") if shortest else _why_no_route(trained)
    if "optimal" in result:
        best = result["optimal"]["success"]
        yield "Greedy success", f"{greedy['success']:.1%} (the best possible is {best:.1%})"


def _ends(values: Sequence[float]) -> str:
    if len(values) <= 2 * _SHOWN:
        return "  ".join(map(number, values))
    return f"{_ends(values[:_SHOWN])}  ...  {_ends(values[-_SHOWN:])}"


def _why_no_route(trained: Run) -> str:
    has_goal = any(tile == GOAL or (exit_reward(tile) or 0) > 0 for tile in trained.world.tiles)
    return "none: the goal is walled off" if has_goal else "none: no exit pays above zero"
