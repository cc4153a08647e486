"""The processor time of a page that has nothing to do, beside an empty page's."""

from benchmarks.harness import Row, fresh_page, lab_page, processes

SECONDS = 5
TARGET = 1  # per cent of a core over an empty page, which is about the least that can be told


def load(page):
    """Per cent of one core, over all of the browser's processes."""
    page.wait_for_timeout(3000)  # for animations to end
    before = {each["id"]: each["cpuTime"] for each in processes(page)}
    page.wait_for_timeout(SECONDS * 1000)
    spent = sum(each["cpuTime"] - before.get(each["id"], 0) for each in processes(page))
    return 100 * spent / SECONDS


def load_row(what, ours, empty):
    figures = f"{ours:.1f}%", f"{empty:.1f}%", f"{ours - empty:+.1f}%"
    return Row(f"CPU {what}; an empty page", *figures, f"+{TARGET}%", ours - empty < TARGET)


def rows(browser):
    with fresh_page(browser) as page:
        empty = load(page)
    with lab_page(browser) as page:
        page.evaluate("() => lab.train(300)")
        yield load_row("once training is done", load(page), empty)
        page.evaluate("model.player.speed = Infinity; model.play(); lab.hidden = true")
        yield load_row("with the lab hidden in mid-play", load(page), empty)
