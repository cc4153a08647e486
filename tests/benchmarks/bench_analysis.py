"""Each report on small and large worlds, in Pyodide and natively, and what diagnosing costs."""

import json
from pathlib import Path

from benchmarks import analysis_slices
from benchmarks.harness import Row, fresh_page, hosting, lab_page, medians, ms, stock_files

LONGEST_SLICE = 20  # ms
SOURCE = Path(analysis_slices.__file__).read_text(encoding="utf-8")

IN_PYODIDE = """async ([wheel, source, world]) => {
  const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
  await pyodide.loadPackage(new URL(wheel, location).href);
  pyodide.runPython(source);
  pyodide.runPython("measure('maze')");
  await new Promise((resolve) => setTimeout(resolve, 2000));
  pyodide.globals.set("world", world);
  return pyodide.runPython("import json; json.dumps(measure(world))");
}"""
TRAIN = """async ([watched, episodes]) => {
  await model.send({ do: "reset" });
  await (watched ? model.watch("diagnoses") : model.cancel("diagnoses"));
  const start = performance.now();
  await lab.train(episodes);
  return performance.now() - start;
}"""


def rows(browser):
    yield cost_of_watching(browser, "the maze", "maze", 40_000)
    yield cost_of_watching(browser, "a robot stuck on ties", "explore", 2_000, epsilon=0)
    with stock_files() as files, hosting(files) as stock:
        wheel = max(name for name in files if name.startswith("rlcore-"))
        for world in analysis_slices.WORLDS:
            with fresh_page(browser) as page:
                page.goto(f"{stock}/index.html")
                times = json.loads(page.evaluate(IN_PYODIDE, [wheel, SOURCE, world]))
            for report, (native, _) in analysis_slices.measure(world).items():
                total, longest = (1000 * seconds for seconds in times[report])
                yield Row(
                    f"{report}, {world}; natively",
                    ms(total),
                    ms(1000 * native),
                    f"longest slice {ms(longest)}",
                    ms(LONGEST_SLICE),
                    longest < LONGEST_SLICE,
                )


def cost_of_watching(browser, name, lesson, episodes, **settings):
    with lab_page(browser, lesson, **settings) as page:
        watched, alone = medians(
            lambda: page.evaluate(TRAIN, [True, episodes]),
            lambda: page.evaluate(TRAIN, [False, episodes]),
        )
    extra = watched / alone - 1
    what = f"training {name} with diagnoses watched; without"
    return Row(what, ms(watched), ms(alone), f"{extra:+.0%}", "+5%", extra < 0.05)
