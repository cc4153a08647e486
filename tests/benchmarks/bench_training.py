"""Q-learning in the page, with the board on screen, beside the textbook loop in stock Pyodide."""

from pathlib import Path

from benchmarks.harness import fresh_page, hosting, medians, site_files, speed_row, stock_files
from rlcore import start
from rlcore.worlds.mazes import generate

TEXTBOOK = Path(__file__).with_name("textbook.py").read_text(encoding="utf-8")

# The browser goes on optimising Python for a second or two after it starts. Both sides rest first.
OURS = """async ([map, episodes]) => {
  const lab = document.querySelector("q-lab");
  await lab.open("maze", { map });
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const start = performance.now();
  await lab.train(episodes);
  const seconds = (performance.now() - start) / 1000;
  return [(await lab.result()).steps.reduce((sum, steps) => sum + steps), seconds];
}"""
STOCK = """async ([source, map, episodes, rehearsals]) => {
  const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
  pyodide.runPython(source);
  for (let i = 0; i < rehearsals; i++) pyodide.globals.get("train")(map, episodes / 50);
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const start = performance.now();
  const steps = pyodide.globals.get("train")(map, episodes);
  return [steps, (performance.now() - start) / 1000];
}"""


def rows(browser):
    lesson = str(start("maze").settings.map)
    yield training(browser, "the maze lesson", lesson, 100_000)
    yield training(browser, "a 15×15 maze, soon learned", walled(15, seed=3), 20_000)
    yield training(browser, "a 41×41 maze, still learning", walled(41, seed=4), 2_500)
    warm = training(browser, "the maze lesson", lesson, 100_000, rehearsals=10)
    yield warm._replace(what=f"{warm.what}, warmed up as Q-Lab is", target="", met=None)


def walled(side, seed):
    """The textbook loop counts on walls all round."""
    rows = ["#" * side, *str(generate(side, side, seed)).split("/"), "#" * side]
    return "/".join(f"#{row}#" for row in rows)


def training(browser, name, maze, episodes, rehearsals=0):
    totals = set()

    def speed(address, script, argument):
        with fresh_page(browser) as page:
            page.goto(f"{address}/index.html")
            steps, seconds = page.evaluate(script, argument)
        totals.add(steps)
        return steps / seconds

    with hosting(site_files()) as site, stock_files() as files, hosting(files) as stock:
        ours, textbook = medians(
            lambda: speed(site, OURS, [maze, episodes]),
            lambda: speed(stock, STOCK, [TEXTBOOK, maze, episodes, rehearsals]),
        )
    assert len(totals) == 1, f"The two sides did not take the same steps: {totals}"
    return speed_row(f"`lab.train` on {name}; textbook loop", ours, textbook, target=2.5)
