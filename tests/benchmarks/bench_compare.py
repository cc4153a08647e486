"""The cliff's comparison: in Python, from the command line and in the page."""

import subprocess
import sys
from time import perf_counter, process_time

import rlcore
from benchmarks.harness import Row, fresh_page, hosting, medians, site_files
from browser.chromium import ROOT
from rlcore.cli.cores import usable_cores
from rlcore.lessons import load_lesson

PRESET = load_lesson("cliff").lab["compare"]
MANY_SEEDS = 100


def one_by_one():
    for variant in PRESET["variants"]:
        for seed in range(PRESET["seeds"]):
            rlcore.train("cliff", seed=seed, **variant["settings"])


def seconds(work, clock=perf_counter):
    start = clock()
    work()
    return clock() - start


def command(cores):
    words = ["-m", "rlcore", "compare", "cliff", f"--seeds={MANY_SEEDS}", f"--cores={cores}"]
    subprocess.run([sys.executable, *words], cwd=ROOT, check=True, capture_output=True)


def in_the_page(browser, address, awaited):
    """Seconds from pressing the button until this selector matches."""
    with fresh_page(browser) as page:
        page.goto(f"{address}/index.html#lesson=cliff")
        page.evaluate("document.querySelector('q-lab').ready")
        page.get_by_role("button", name="Compare", exact=True).click()
        page.get_by_role("button", name="Run comparison").click()
        return seconds(page.locator(awaited).first.wait_for)


def rows(browser):
    ours, bare = medians(
        lambda: seconds(lambda: rlcore.compare("cliff"), process_time),
        lambda: seconds(one_by_one, process_time),
    )
    what = "`rlcore.compare` on the cliff; only training the same runs"
    yield Row(
        what, f"{ours:.2f} s", f"{bare:.2f} s", f"{ours / bare:.1f}×", "under 2×", ours < 2 * bare
    )

    cores = usable_cores()
    shared, alone = medians(
        lambda: seconds(lambda: command(cores)), lambda: seconds(lambda: command(1)), runs=3
    )
    gain, target = alone / shared, 0.75 * min(cores, 4)
    what = f"`rlcore compare cliff`, {MANY_SEEDS} seeds on {cores} cores; on one"
    yield Row(
        what, f"{shared:.1f} s", f"{alone:.1f} s", f"{gain:.1f}×", f"{target}×", gain >= target
    )

    with hosting(site_files()) as site:
        first, whole = medians(
            lambda: in_the_page(browser, site, "q-lab-compare-board canvas"),
            lambda: in_the_page(browser, site, "text=Finished:"),
            runs=3,
        )
    for part, took, limit in ("first curve", first, 1), ("all of it", whole, 10):
        what = f"the cliff's comparison in the page: {part}"
        yield Row(what, f"{took:.1f} s", "", f"{took:.1f} s", f"{limit} s", took <= limit)
