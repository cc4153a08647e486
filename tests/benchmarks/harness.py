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
from rlcore.worlds.mazes import generate

RUNS = 3
WINDOW_OPENING = 1500
"""Milliseconds. Each context is a new window, whose own toolbars keep a core busy at first."""
TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}

# The browser goes on optimising Python for a second or two after it starts.
OPEN_LAB = """async ([lesson, settings]) => {
  globalThis.sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
  globalThis.painted = () => new Promise(requestAnimationFrame).then(() => sleep(0));
  globalThis.lab = document.querySelector("q-lab");
  await lab.ready;
  globalThis.model = lab.model;
  await model.open(lesson, settings);
  await sleep(2000);
}"""


class Row(NamedTuple):
    what: str
    ours: str
    baseline: str
    result: str
    target: str = ""
    met: bool | None = None
    """None if there is no target."""


def medians(*measures, runs=RUNS):
    """The median of each measure. They take turns, so that a busy spell slows them all alike."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [median(values) for values in zip(*rounds, strict=True)]


def speed_row(what, ours, baseline, *, target=None):
    """A row for two speeds in steps a second."""
    ratio = ours / baseline
    speeds = [f"{round(speed, -3):,.0f} steps/s" for speed in (ours, baseline)]
    verdict = (f"{target}×", ratio >= target) if target else ()
    return Row(what, *speeds, f"{ratio:.{1 if ratio >= 1 else 2}f}×", *verdict)


def ms(milliseconds):
    return f"{milliseconds:,.0f} ms"


def wait_row(what, times, baseline, *, target):
    """A row for many waits, in milliseconds. The worst of them has to meet the target."""
    worst = max(times)
    return Row(what, ms(median(times)), baseline, f"worst {ms(worst)}", ms(target), worst < target)


@contextmanager
def fresh_page(browser):
    """A page with an empty cache and a process of its own."""
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.wait_for_timeout(WINDOW_OPENING)
        yield page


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


@contextmanager
def lab_page(browser, lesson="maze", **settings):
    """The site with a lesson open. Its scripts have `lab`, `model`, `sleep` and `painted`."""
    with hosting(site_files()) as site, fresh_page(browser) as page:
        page.goto(f"{site}/index.html#lesson={lesson}")
        page.evaluate(OPEN_LAB, [lesson, settings])
        yield page


def processes(page):
    """The `id`, `type` and `cpuTime` of each of the browser's processes."""
    devtools = page.context.browser.new_browser_cdp_session()
    found = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    return found


def large_map():
    return str(generate(100, 100, seed=7))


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
