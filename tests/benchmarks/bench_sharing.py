"""Opening and saving runs in the page, from an ordinary link up to the formats' limits."""

import rlcore
from benchmarks.harness import Row, lab_page, large_map, ms
from rlcore.sharing import SavedRun, write_file, write_link
from rlcore.worlds.editing import paint

TIMED = """async ([action, text]) => {
  const start = performance.now();
  if (action === "load" && !(await lab.load(text))) throw new Error(model.problem);
  if (action === "link") await lab.link();
  if (action.endsWith("csv")) await model.ask(action);
  return performance.now() - start;
}"""


def slid(changes):
    run = rlcore.start("maze")
    for number in range(changes):
        run.advance(1)
        run.change(alpha=(number % 99 + 1) / 100)
    return SavedRun.of(run, "maze")


def edited(changes):
    run = rlcore.start("sandbox", map=large_map())
    for cell in run.settings.map.find(".")[:changes]:
        run.advance(10)
        run.change(map=paint(run.settings.map, [cell], "H"))
    return SavedRun.of(run, "sandbox")


def rows(browser):
    texts = {
        "a link to 300 episodes of the maze": write_link(SavedRun.of(rlcore.train("maze"), "maze")),
        "a file with 100,000 slider moves": write_file(slid(100_000)),
        "a link with 300 edits of a 100×100 map": write_link(edited(300)),
    }
    with lab_page(browser) as page:
        for what, text in texts.items():
            opening, linking = (page.evaluate(TIMED, [step, text]) for step in ("load", "link"))
            yield Row(f"Open {what}; write its link", f"{ms(opening)}; {ms(linking)}", "", "")
        page.evaluate("lab.load('lesson=alpha&trained=1000000&views=none')")
        yield Row(
            "CSV of a million episodes", ms(page.evaluate(TIMED, ["episodes-csv", ""])), "", ""
        )
