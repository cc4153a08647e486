"""Train two to four variants on many seeds, and print how they differ."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from typing import Any

from rlcore.analysis.comparison import SEEDS
from rlcore.analysis.comparison.variants import LETTERS
from rlcore.cli.cores import CORES, running_on, usable_cores
from rlcore.cli.flags import add_lesson_and_settings, given_settings
from rlcore.cli.outputs import add_outputs, chosen_outputs, write_bytes
from rlcore.cli.terminal import columns, finish_in_view, number, percent
from rlcore.cli.variants import read_sweeps, read_variant
from rlcore.lessons.comparison import plan_comparison
from rlcore.sharing.sheets import as_csv
from rlcore.typed import counted

_FILES = {
    "csv": ("summary", "one row for each variant"),
    "curves-csv": ("curves", "one row for each point of each variant's curves"),
    "runs-csv": ("runs", "one row for each seed of each variant"),
}
_MEASURES: dict[str, tuple[str, Callable[[float], str]]] = {
    "steps": ("Steps", number),
    "reward": ("Reward", number),
    "success": ("Success", percent),
    "failure": ("Bad endings", percent),
    "greedy_success": ("Greedy success", percent),
    "greedy_steps": ("Greedy route", number),
    "settled": ("Shortest from episode", number),
}
_SOME_NEVER_FINISHED = 1


def add_arguments(parser: ArgumentParser) -> None:
    variants = parser.add_mutually_exclusive_group()
    variants.add_argument(
        "--vary",
        action="append",
        metavar="SETTING=A,B",
        help="one variant for each value, such as epsilon=0,0.1,0.5",
    )
    variants.add_argument(
        "--variant",
        action="append",
        metavar="TEXT",
        help='one variant, such as "Careful: algorithm=sarsa epsilon=0.1"; give two to four',
    )
    for count in (SEEDS, CORES):
        parser.add_argument(
            f"--{count.name}", metavar="N", help=f"{count.help} ({count.kind.allowed})"
        )
    parser.add_argument("--json", action="store_true", help="print the whole result as JSON")
    add_outputs(parser, {flag: content for flag, (_, content) in _FILES.items()})
    add_lesson_and_settings(parser)


def run(arguments: Namespace) -> int:
    wishes = read_sweeps(arguments.vary) if arguments.vary else None
    if arguments.variant:
        wishes = list(map(read_variant, arguments.variant))
    settings = given_settings(arguments)
    comparison = plan_comparison(arguments.lesson, wishes, arguments.seeds, settings)
    cores = usable_cores() if arguments.cores is None else CORES.read(arguments.cores)
    paths = chosen_outputs(arguments, _FILES)

    result = finish_in_view("Comparing", running_on(cores, comparison))
    for flag, path in paths.items():
        write_bytes(path, as_csv(result, _FILES[flag][0]).encode(errors="replace"))
    print(json.dumps(result) if arguments.json else _report(result))
    stuck = [variant for variant in result["variants"] if variant["problem"]]
    for variant in stuck:
        print(f"{variant['label']} never finished. {variant['problem']}", file=sys.stderr)
    return _SOME_NEVER_FINISHED if stuck else 0


def _report(result: dict[str, Any]) -> str:
    first, last = result["late"]
    return (
        f"{columns(list(_rows(result)))}\n\n"
        f"{counted(result['seeds'], 'seed')} of {counted(last, 'episode')} each. "
        f"The first four rows are means over episodes {first:,} to {last:,}.\n"
        "The greedy route and its episode are medians. Brackets hold 95% intervals."
    )


def _rows(result: dict[str, Any]) -> Iterator[list[str]]:
    variants = result["variants"]
    heads = (f"{letter}: {v['label']}" for letter, v in zip(LETTERS, variants, strict=False))
    yield ["", *heads, "Could it be luck?"]
    for measure, (label, write) in _MEASURES.items():
        figures = [variant["summary"][measure] for variant in variants]
        if any(figures):
            words = (result["luck"][measure] or {}).get("words", "")
            yield [label, *(_figure(figure, write) for figure in figures), words]
    for key, label in ("shortest", "Shortest route"), ("table_size", "Q-values"):
        yield [label, *("-" if v[key] is None else f"{v[key]:,}" for v in variants), ""]


def _figure(figure: dict[str, Any] | None, write: Callable[[float], str]) -> str:
    if figure is None:
        return "-"
    middle, low, high = (
        "never" if value is None else write(value)
        for value in (figure.get("mean", figure.get("median")), figure["low"], figure["high"])
    )
    return middle if low in (high, "never") else f"{middle} ({low} to {high})"
