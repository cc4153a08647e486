"""`rlcore train` from start to exit, beside a Python that does nothing."""

import subprocess
import sys
from functools import partial
from time import perf_counter

from benchmarks.harness import Row, large_map, medians, ms
from browser.chromium import ROOT

TRAININGS = {
    "`rlcore train maze`": [],
    "the same for 100,000 episodes": ["--episodes=100000"],
    "the same on 100×100, with `--json`": [f"--map={large_map()}", "--json"],
}


def milliseconds(*words):
    start = perf_counter()
    subprocess.run([sys.executable, *words], cwd=ROOT, check=True, capture_output=True)
    return 1000 * (perf_counter() - start)


def rows(_browser):
    train = partial(milliseconds, "-m", "rlcore", "train", "maze")
    bare, *times = medians(
        partial(milliseconds, "-c", "pass"), *(partial(train, *more) for more in TRAININGS.values())
    )
    for what, time in zip(TRAININGS, times, strict=True):
        yield Row(f"{what}; starting Python", ms(time), ms(bare), f"{ms(time - bare)} more")
