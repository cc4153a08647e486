"""One cell painted in a trained run, from the command to the paint, as the map grows."""

from statistics import median

from benchmarks.harness import RUNS, Row, lab_page, large_map, ms
from rlcore.worlds.mazes import generate

# Each edit makes a map that was not seen before, so that no cache can answer.
TIME = """async ([settings, edits]) => {
  await model.open("maze", settings);
  await model.perform({ do: "advance", steps: 20_000 });
  const { world } = model.run;
  const cells = Array.from({ length: world.width * world.height }, (_, cell) => cell);
  const times = [];
  for (const cell of cells.filter((each) => world.tile(each) === "#").slice(0, edits)) {
    await sleep(300);
    const { x, y } = world.place(cell);
    const start = performance.now();
    await model.send({ do: "paint", cells: [[x, y]], tile: "." });
    await painted();
    times.push(performance.now() - start);
  }
  return [times, cells.length * world.layers];
}"""


def rows(browser):
    with_keys = large_map()
    for key in ("K", "K2", "K3", "K4"):
        with_keys = with_keys.replace(".", key, 1)
    larger = {
        "32×32": {"map": str(generate(32, 32, seed=7))},
        "100×100": {"map": large_map()},
        "100×100 with slip": {"map": large_map(), "slip": 0.2},
        "100×100 with four keys": {"map": with_keys},
    }
    with lab_page(browser) as page:

        def measure(settings):
            times, states = page.evaluate(TIME, [settings, RUNS])
            return median(times), states

        small, few = measure({"map": str(generate(10, 10, seed=7))})
        for name, settings in larger.items():
            time, states = measure(settings)
            result = f"{time / small:.1f}× for {states / few:,.0f}× the states"
            yield Row(f"a map edit, {name}; 10×10", ms(time), ms(small), result)
