"""Reading the largest maps, refusing bigger ones, and saving the longest video."""

import time
from contextlib import suppress

from benchmarks.harness import Row, fresh_page, medians
from browser.chromium import DIST
from rlcore.errors import InputError
from rlcore.worlds.map_text import read_map
from rlcore.worlds.mazes import generate

WATCH_TASKS = """() => {
  window.stalls = [];
  new PerformanceObserver((list) => stalls.push(...list.getEntries())).observe({type: "longtask"});
}"""


def rows(browser):
    maze = generate(100, 100, seed=1)
    texts = {
        "Read a 100×100 map, as rows": maze.text,
        "Read a 100×100 map, as nested lists": repr(maze.rows),
        "Refuse a 900×1,000 map": "\n".join(["." * 900] * 1000),
    }
    for what, text in texts.items():
        (seconds,) = medians(lambda text=text: reading_time(text))
        yield Row(what, f"{1000 * seconds:.0f} ms", "", "", "100 ms", seconds <= 0.1)

    seconds, stalls = longest_video(browser)
    what = "Save the longest video (22 s), without a stall of 50 ms"
    yield Row(what, f"{seconds:.1f} s", "", f"{stalls} stalls", "none", stalls == 0)


def reading_time(text):
    began = time.process_time()
    with suppress(InputError):
        read_map(text)
    return time.process_time() - began


def longest_video(browser):
    with fresh_page(browser) as page:
        page.goto(f"{(DIST / 'index.html').as_uri()}#lesson=lake&map=S.../..../..##/..#G")
        page.evaluate("document.querySelector('q-lab').ready")
        page.locator("q-lab-tabs").get_by_role("button", name="Evaluate").click()
        page.evaluate(WATCH_TASKS)
        began = time.perf_counter()
        with page.expect_download(timeout=120_000):
            page.get_by_role("button", name="Save video").click()
        return time.perf_counter() - began, page.evaluate("stalls.length")
