"""A comparison's result as rows for a spreadsheet, with the headings first."""

from collections.abc import Callable, Iterator
from typing import Any

from rlcore.analysis.comparison.standing import AVERAGED, RANKED
from rlcore.analysis.comparison.trial import MEASURES

Rows = Iterator[list[object]]

_ENDS = ("low", "high")


def _summary(result: dict[str, Any]) -> Rows:
    parts = [(measure, part) for measure in AVERAGED for part in ("mean", *_ENDS)]
    parts += [(measure, part) for measure in RANKED for part in ("median", *_ENDS, "never")]
    yield ["variant", "seeds", "shortest", "table_size", *map("_".join, parts), "problem"]
    for v in result["variants"]:
        figures = [(v["summary"][measure] or {}).get(part) for measure, part in parts]
        yield [v["label"], len(v["runs"]), v["shortest"], v["table_size"], *figures, v["problem"]]


def _curves(result: dict[str, Any]) -> Rows:
    parts = [(measure, part) for measure in MEASURES for part in ("mean", *_ENDS)]
    yield ["variant", "seeds", "first_episode", "last_episode", *map("_".join, parts)]
    befores = [0, *result["points"]]
    for v in result["variants"]:
        columns = [v["curves"][measure][part] for measure, part in parts]
        for before, *row in zip(befores, result["points"], *columns, strict=False):
            yield [v["label"], len(v["runs"]), before + 1, *row]


def _runs(result: dict[str, Any]) -> Rows:
    names = ["seed", *MEASURES, "greedy_success", *RANKED]
    yield ["variant", *names]
    for v in result["variants"]:
        for run in v["runs"]:
            yield [v["label"], *(run[name] for name in names)]


SHEETS: dict[str, Callable[[dict[str, Any]], Rows]] = {
    "summary": _summary,
    "curves": _curves,
    "runs": _runs,
}
