"""The page's memory after a long run, beside the same page a tenth of the way through it."""

import psutil

from benchmarks.harness import Row, lab_page, large_map, processes

EPISODE_BYTES = 2 * 15  # in Python's log, and again in the page's
TARGET = 1.5
TRAIN = "(episodes) => lab.train(episodes - model.run.now.episode)"
ADVANCE = '(steps) => model.perform({ do: "advance", steps: steps - model.run.now.step })'


def megabytes(page):
    page.request_gc()
    renderers = [each["id"] for each in processes(page) if each["type"] == "renderer"]
    private = sum(psutil.Process(pid).memory_full_info().uss for pid in renderers)
    return (private - EPISODE_BYTES * page.evaluate("model.run.log.length")) / 1e6


def growth(browser, what, script, amount, **settings):
    with lab_page(browser, **settings) as page:
        page.evaluate(script, amount // 10)
        early = megabytes(page)
        page.evaluate(script, amount)
        late = megabytes(page)
    sizes, ratio = (f"{late:.0f} MB", f"{early:.0f} MB"), late / early
    return Row(f"{what}; a tenth of that", *sizes, f"{ratio:.2f}×", f"{TARGET}×", ratio <= TARGET)


def rows(browser):
    yield growth(browser, "a million episodes of the maze", TRAIN, 1_000_000)
    yield growth(browser, "10 million steps on 100×100", ADVANCE, 10_000_000, map=large_map())
