"""Prints the benchmarks as a Markdown table.

Each bench_GROUP.py here has a function `rows(browser)` that yields `Row`s. A new file needs no
registering. `python3 build.py bench GROUP ...` runs only those groups.
"""

import importlib
import os
import platform
import sys
from pathlib import Path

from browser.chromium import open_browser

GROUPS = sorted(
    file.stem.removeprefix("bench_") for file in Path(__file__).parent.glob("bench_*.py")
)


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def main(groups):
    if unknown := [group for group in groups if group not in GROUPS]:
        sys.exit(f"There is no benchmark {unknown[0]}. Choose from: {', '.join(GROUPS)}.")
    sys.stdout.reconfigure(encoding="utf-8")
    with open_browser() as browser:
        print(
            f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
            f"Chromium {browser.version}, Python {platform.python_version()}\n"
        )
        print_row("what", "Q-Lab", "baseline", "result", "target", "met")
        print_row(*["---"] * 6)
        for group in groups:
            for *cells, met in importlib.import_module(f"benchmarks.bench_{group}").rows(browser):
                print_row(*cells, "yes" if met else "**no**")


main(sys.argv[1:] or GROUPS)
