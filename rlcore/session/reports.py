"""The reports that the page can ask for: analysis, shaped for drawing."""

from importlib import import_module
from typing import Any

from rlcore.analysis.jobs import Job
from rlcore.analysis.routes import shortest_route
from rlcore.analysis.summary import summary_json
from rlcore.analysis.walk import greedy_walk
from rlcore.learning.run import Run
from rlcore.session.frames import route, stride
from rlcore.session.report import Report

_MODULES = ("reports", "insight", "mapmaking", "blindfold", "comparison", "sharing")
"""Each has a table of `REPORTS`. They load in turn as needed, so the page starts without most."""


def shortest(run: Run) -> Job[dict[str, Any]]:
    return route((yield from shortest_route(run.world)))


def walk(run: Run, seed: int) -> dict[str, Any]:
    strides, ending = greedy_walk(run, seed)
    return {"strides": [stride(run.world, *step) for step in strides], "ending": ending}


REPORTS = {
    "shortest": Report(shortest, follows="world"),
    "result": Report(summary_json),
    "walk": Report(walk),
}


def find_report(name: str) -> Report:
    tables = (import_module(f"rlcore.session.{module}").REPORTS for module in _MODULES)
    report: Report = next(table[name] for table in tables if name in table)
    return report
