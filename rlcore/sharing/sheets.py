"""A comparison's result as CSV."""

import csv
from collections.abc import Callable, Iterator
from typing import Any

from rlcore.analysis.comparison.standing import AVERAGED, RANKED
from rlcore.analysis.comparison.trial import MEASURES
from rlcore.sharing.tables import csv_text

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


_SHEETS: dict[str, Callable[[dict[str, Any]], Rows]] = {
    "summary": _summary,
    "curves": _curves,
    "runs": _runs,
}


def as_csv(result: dict[str, Any], sheet: str) -> str:
    rows = ([_as_text(str(label)), *map(_plain, rest)] for label, *rest in _SHEETS[sheet](result))
    # Without the mark, Excel garbles the ε in a label.
    return "\N{BYTE ORDER MARK}" + csv_text(rows, quoting=csv.QUOTE_NONNUMERIC)


def _plain(cell: object) -> object:
    """7 for 7.0, as the page cannot tell the two apart."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _as_text(label: str) -> str:
    """A spreadsheet takes =1+1 for a formula and 1/2 for a date, but not after an apostrophe."""
    worded = label[0].isalnum() and any(map(str.isalpha, label))
    return label if worded else f"'{label}"
