"""Prints the benchmarks as a Markdown table.

Each bench_GROUP.py here has a function `rows(browser)` that yields `Row`s. A new file needs no
registering. `python3 build.py bench GROUP ...` runs only those groups.
"""

import importlib
import os
import platform
import sys
import traceback
from pathlib import Path

from browser.chromium import open_browser

HEADLINES = [
    "training",
    "native",
    "startup",
    "size",
    "input",
    "frames",
    "memory",
    "idle",
    "seeking",
]
FOUND = {file.stem.removeprefix("bench_") for file in Path(__file__).parent.glob("bench_*.py")}
GROUPS = [*HEADLINES, *sorted(FOUND.difference(HEADLINES))]
VERDICTS = {True: "yes", False: "**miss**", None: ""}


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_group(group, browser):
    """False if it broke. That is shown in the table, and the other groups still run."""
    try:
        for *cells, met in importlib.import_module(f"benchmarks.bench_{group}").rows(browser):
            print_row(f"`{group}`", *cells, VERDICTS[met])
    except Exception:
        traceback.print_exc()
        print_row(f"`{group}`", "**the benchmark failed**", *[""] * 5)
        return False
    return True


def main(groups):
    if unknown := [group for group in groups if group not in GROUPS]:
        sys.exit(f"There is no benchmark {unknown[0]}. Choose from: {', '.join(GROUPS)}.")
    sys.stdout.reconfigure(encoding="utf-8")
    with open_browser() as browser:
        print(
            f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
            f"Chromium {browser.version}, Python {platform.python_version()}\n"
        )
        print_row("group", "what; baseline", "Q-Lab", "baseline", "result", "target", "met")
        print_row(*["---"] * 7)
        worked = [print_group(group, browser) for group in groups]
    sys.exit(not all(worked))


main(sys.argv[1:] or GROUPS)
