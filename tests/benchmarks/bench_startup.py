"""From opening the page to the first episode, and to the lesson being on screen."""

from statistics import median

from benchmarks.harness import RUNS, Row, fresh_page, hosting, medians, site_files, stock_files

VISITS = 9  # a start varies by a tenth from one to the next
TEN_MEGABITS = {"downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8, "latency": 20}

# Every time here is performance.now(), which counts from the start of the navigation.
OURS = """async () => {
  const lab = document.querySelector("q-lab");
  await lab.ready;
  await lab.train(1);
  return performance.now();
}"""
STOCK = """async ([micropip, rlcore]) => {
  const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
  await pyodide.loadPackage(new URL(micropip, location).href);
  const { install } = pyodide.pyimport("micropip");
  await install.callKwargs(new URL(rlcore, location).href, { deps: false });
  pyodide.runPython("import rlcore; rlcore.train('maze', episodes=1)");
  return performance.now();
}"""
WATCH_THE_SCREEN = """
const within = (root) => [...root.querySelectorAll("*")].flatMap(
  (each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])],
);
const drawn = (canvas) => canvas.width * canvas.height > 0 &&
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
const frame = () => new Promise(requestAnimationFrame);
globalThis.shown = (async () => {
  for (;;) {
    await frame();
    const all = within(document).filter((each) => each.checkVisibility());
    const text = all.some((each) => each.matches("p") && each.textContent.length > 100);
    if (text && all.some((each) => each.matches("canvas") && drawn(each))) break;
  }
  await frame();
  return performance.now();
})();
"""
SHOWN_AND_READY = """async () => {
  await document.querySelector("q-lab").ready;
  const ready = performance.now();
  return [await shown, ready];
}"""


def rows(browser):
    yield first_episode(browser)
    yield lesson_on_screen(browser, "local", None)
    yield lesson_on_screen(browser, "at 10 Mbit/s", TEN_MEGABITS)


def first_episode(browser):
    def seconds(address, script, argument=None):
        with fresh_page(browser) as page:
            page.goto(f"{address}/index.html", wait_until="domcontentloaded")
            return page.evaluate(script, argument) / 1000

    with hosting(site_files()) as site, stock_files() as files, hosting(files) as stock:
        wheels = [max(n for n in files if n.startswith(f"{p}-")) for p in ("micropip", "rlcore")]
        ours, theirs = medians(
            lambda: seconds(site, OURS), lambda: seconds(stock, STOCK, wheels), runs=VISITS
        )
    what = "page to first episode; stock Pyodide and micropip"
    ratio = theirs / ours
    return Row(what, f"{ours:.2f} s", f"{theirs:.2f} s", f"{ratio:.1f}× sooner", "3×", ratio >= 3)


def lesson_on_screen(browser, label, network):
    def both_times(address):
        with fresh_page(browser) as page:
            if network:
                devtools = page.context.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", {"offline": False, **network})
            page.add_init_script(WATCH_THE_SCREEN)
            page.goto(f"{address}/index.html", wait_until="domcontentloaded")
            return [time / 1000 for time in page.evaluate(SHOWN_AND_READY)]

    with hosting(site_files(), compress=bool(network)) as site:
        shown, ready = map(median, zip(*(both_times(site) for _ in range(RUNS)), strict=True))
    what = f"text and board on screen, {label}; Python ready"
    lead = f"{ready - shown:.2f} s before"
    return Row(what, f"{shown:.2f} s", f"{ready:.2f} s", lead, "before", shown < ready)
