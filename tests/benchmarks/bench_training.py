"""Q-learning in the page, with the board on screen, beside the textbook loop in stock Pyodide."""

from pathlib import Path

from benchmarks.harness import fresh_page, hosting, medians, site_files, speed_row, stock_files

EPISODES = 100_000
TEXTBOOK = Path(__file__).with_name("textbook.py").read_text(encoding="utf-8")

# The browser goes on optimising Python for a second or two after it starts. Both sides rest first.
OURS = """async (episodes) => {
  const lab = document.querySelector("q-lab");
  await lab.ready;
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const start = performance.now();
  await lab.train(episodes);
  const seconds = (performance.now() - start) / 1000;
  return [(await lab.result()).steps.reduce((sum, steps) => sum + steps), seconds];
}"""
STOCK = """async ([source, episodes]) => {
  const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
  pyodide.runPython(source);
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const start = performance.now();
  const steps = pyodide.globals.get("train")(episodes);
  return [steps, (performance.now() - start) / 1000];
}"""


def rows(browser):
    totals = set()

    def speed(address, script, argument):
        with fresh_page(browser) as page:
            page.goto(f"{address}/index.html")
            steps, seconds = page.evaluate(script, argument)
        totals.add(steps)
        return steps / seconds

    with hosting(site_files()) as site, stock_files() as files, hosting(files) as stock:
        ours, textbook = medians(
            lambda: speed(site, OURS, EPISODES),
            lambda: speed(stock, STOCK, [TEXTBOOK, EPISODES]),
        )
    assert len(totals) == 1, f"The two sides did not take the same steps: {totals}"
    yield speed_row("`lab.train` on the maze; textbook loop", ours, textbook, target=2.5)
