"""Going to any step of a million-step run in the page, beside running the whole of it."""

from random import Random

from benchmarks.harness import lab_page, large_map, ms, wait_row

STEPS, SEEKS = 1_000_000, 20
TIME = """async (command) => {
  const start = performance.now();
  await model.perform(command);
  await painted();
  return [performance.now() - start, model.run.now.step];
}"""


def seeking(browser, board, **settings):
    def time(page, step, **command):
        took, reached = page.evaluate(TIME, command or {"do": "seek", "step": step})
        assert reached == step
        return took

    with lab_page(browser, **settings) as page:
        whole = time(page, STEPS, do="advance", steps=STEPS)
        times = [time(page, step) for step in Random(0).sample(range(STEPS), SEEKS)]
    return wait_row(f"seek in a million steps, {board}; running them", times, ms(whole), target=100)


def rows(browser):
    yield seeking(browser, "maze")
    yield seeking(browser, "slippery maze, Double Q", algorithm="double-q", slip=0.2)
    yield seeking(browser, "100×100", map=large_map())
