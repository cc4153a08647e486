"""What the benchmarks share: a row of results, medians, and the pages to be timed."""

import gzip
import mimetypes
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

from browser.chromium import DIST, LAPTOP, ROOT
from browser.server import serve

RUNS = 5
TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}


class Row(NamedTuple):
    what: str
    ours: str
    baseline: str
    result: str
    target: str
    met: bool


def medians(*measures, runs=RUNS):
    """The median of each measure. They take turns, so that a busy spell slows them all alike."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [median(values) for values in zip(*rounds, strict=True)]


def speed_row(what, ours, baseline, *, target):
    """A row for two speeds in steps a second."""
    ratio = ours / baseline
    speeds = [f"{round(speed, -3):,.0f} steps/s" for speed in (ours, baseline)]
    return Row(what, *speeds, f"{ratio:.1f}×", f"{target}×", ratio >= target)


@contextmanager
def fresh_page(browser):
    """A page with an empty cache and a process of its own."""
    with browser.new_context(viewport=LAPTOP) as context:
        yield context.new_page()


@contextmanager
def hosting(files, *, compress=False):
    """Serves these paths, by name, as a well set-up server would. Gives its address."""

    @cache
    def answer(path):
        if not (file := files.get(path.removeprefix("/"))):
            return None
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        if compress:
            headers = {"Content-Type": kind, "Content-Encoding": "gzip"}
            return headers, gzip.compress(file.read_bytes(), 6)
        return {"Content-Type": kind}, file.read_bytes()

    for name in files:
        answer(f"/{name}")
    with serve(answer) as address:
        yield address


def site_files():
    return {file.name: file for file in DIST.iterdir() if file.is_file()}


@contextmanager
def stock_files():
    """Pyodide as npm ships it, the wheels of micropip and rlcore, and an empty page."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "--no-hooks", "-d"]
        subprocess.run([*command, folder], cwd=ROOT, check=True, capture_output=True)
        (folder / "index.html").write_text("<!doctype html><title>Stock Pyodide</title>")
        folders = [ROOT / "web/node_modules/pyodide", ROOT / ".venv/wheels", folder]
        yield {file.name: file for each in folders for file in each.iterdir()}
