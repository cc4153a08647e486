"""How often a 100×100 board is drawn while it trains at top speed, beside the small maze."""

from benchmarks.harness import Row, lab_page, large_map

SECONDS = 5
TARGET = 30

# A paint counts only if it has something new to show.
COUNT = """async (seconds) => {
  model.train(10_000_000);
  await sleep(1000);
  const [steps, tables] = [new Set(), new WeakSet()];
  let redrawn = 0;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
    await new Promise(requestAnimationFrame);
    steps.add(model.run.now.step);
    redrawn += !tables.has(model.run.table);
    tables.add(model.run.table);
  }
  return [steps.size / seconds, redrawn / seconds];
}"""


def rates(browser, **settings):
    with lab_page(browser, **settings) as page:
        return page.evaluate(COUNT, SECONDS)


def rate_row(what, large, small, *verdict):
    return Row(what, f"{large:.0f}/s", f"{small:.0f}/s", f"{large / small:.2f}×", *verdict)


def rows(browser):
    frames, tables = zip(rates(browser, map=large_map()), rates(browser), strict=True)
    verdict = f"{TARGET}/s", frames[0] >= TARGET
    yield rate_row("new frames while a 100×100 board trains; the maze", *frames, *verdict)
    yield rate_row("those of them with a new Q-table; the maze", *tables)
