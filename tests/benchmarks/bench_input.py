"""From a real click to the paint that shows Python's answer, while training at top speed."""

from statistics import median

from benchmarks.harness import Row, lab_page, large_map, ms, wait_row

CLICKS = 10
TARGET = 50

# Playwright's own locators run code in the page, so places are found first and clicked bare.
SET_UP = """() => {
  globalThis.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((t) => t.duration)))
    .observe({ type: "longtask" });
  const readings = {
    slider: ["pointerdown", () => model.run.settings.epsilon],
    tap: ["pointerup", () => model.run.settings.map],
    Pause: ["pointerup", () => Boolean(model.run.goal)],
  };
  const next = (target, type) =>
    new Promise((resolve) => target.addEventListener(type, resolve, { once: true, capture: true }));
  globalThis.expect = (control) => {
    const [type, read] = readings[control];
    const before = read();
    globalThis.latency = next(window, type).then(async ({ timeStamp }) => {
      while (read() === before) await next(model, "change");
      await painted();
      return performance.now() - timeStamp;
    });
  };
}"""
TRAIN = "async () => { model.run.goal || model.train(10_000_000); await sleep(300); }"
LATENCY = "() => Promise.race([latency, sleep(10_000).then(() => { throw Error('No effect'); })])"
FLOOR_CELL = """({ scene, model: { run } }) => {
  const cells = Array.from({ length: run.world.width * run.world.height }, (_, cell) => cell);
  const { geometry } = scene;
  const [x, y] = geometry.centre(cells.findLast((cell) => run.world.tile(cell) === "."));
  return [x / geometry.width, y / geometry.height];
}"""


def point(locator, across=0.5, down=0.5):
    box = locator.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def latencies(page, control, points, *, training):
    times = []
    for click in range(CLICKS):
        page.evaluate(TRAIN if training else "() => sleep(300)")
        page.evaluate("(control) => expect(control)", control)
        page.mouse.click(*points[click % len(points)])
        times.append(page.evaluate(LATENCY))
    return times


def board_rows(browser, board, **settings):
    with lab_page(browser, **settings) as page:
        slider = page.get_by_role("slider", name="Exploration ε")
        cell = page.locator("q-lab-board").evaluate(FLOOR_CELL)
        places = {
            "slider": [point(slider, 0.6), point(slider, 0.2)],
            "tap": [point(page.locator("q-lab-board canvas").last, *cell)],
            "Pause": [point(page.get_by_role("button", name="Play", exact=True))],
        }
        page.evaluate("() => lab.train(1)")
        page.evaluate(SET_UP)
        paused = {c: latencies(page, c, places[c], training=False) for c in ("slider", "tap")}
        page.evaluate("longTasks.length = 0")
        for control, points in places.items():
            times = latencies(page, control, points, training=True)
            what = f"{control} at top speed, {board}" + "; paused" * (control in paused)
            baseline = ms(median(paused[control])) if control in paused else ""
            yield wait_row(what, times, baseline, target=TARGET)
        tasks = page.evaluate("longTasks")
    what = f"main-thread tasks over 50 ms meanwhile, {board}"
    yield Row(what, str(len(tasks)), "", f"worst {ms(max(tasks))}" if tasks else "", "0", not tasks)


def rows(browser):
    yield from board_rows(browser, "maze")
    yield from board_rows(browser, "100×100", map=large_map())
