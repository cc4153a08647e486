"""Each algorithm and each costly setting, in the page and natively, beside plain Q-learning."""

from functools import partial
from time import perf_counter

import rlcore
from benchmarks.harness import lab_page, large_map, medians, speed_row

UPDATES = 400_000
VARIANTS = {
    "SARSA": {"algorithm": "sarsa"},
    "Expected SARSA": {"algorithm": "expected-sarsa"},
    "Double Q-learning": {"algorithm": "double-q"},
    "Dyna-Q, 9 planning steps": {"planning": 9},
    "slip, noise and random ties": {"slip": 0.2, "noise": 0.5, "ties": "random"},
    "a 100×100 map": {"map": large_map()},
}
TIME = """async ([settings, steps]) => {
  await model.open("maze", settings);
  await painted();
  const start = performance.now();
  await model.perform({ do: "advance", steps });
  return (performance.now() - start) / 1000;
}"""


def steps_for(settings):
    return UPDATES // (1 + settings.get("planning", 0))


def in_page(page, settings):
    return steps_for(settings) / page.evaluate(TIME, [settings, steps_for(settings)])


def natively(settings):
    run, start = rlcore.start("maze", **settings), perf_counter()
    run.advance(steps_for(settings))
    return run.step / (perf_counter() - start)


def variant_rows(where, speed):
    plain, *others = medians(*(partial(speed, settings) for settings in ({}, *VARIANTS.values())))
    for name, other in zip(VARIANTS, others, strict=True):
        yield speed_row(f"{name}, {where}; Q-learning on the maze", other, plain)


def rows(browser):
    with lab_page(browser) as page:
        yield from variant_rows("in the page", partial(in_page, page))
    yield from variant_rows("native", natively)
