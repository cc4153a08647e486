"""The page works by keyboard, by touch and with a screen reader, and meets WCAG 2.2 AA."""

import pytest
from playwright.sync_api import expect

from browser.chromium import LAPTOP
from browser.driver import PHONE, Lab, colour_name, go_to, violations
from rlcore.lessons import course

ZOOMED = {"width": LAPTOP["width"] // 2, "height": LAPTOP["height"] // 2}


def lessons(page):
    """Goes to each in turn, and trains it a little."""
    lab = Lab(page)
    for lesson in course():
        go_to(page, lesson.id)
        if "exercise" in lesson.lab:
            expect(lab.element.locator(".cm-editor")).to_be_visible()
        else:
            lab.train(3)
        lab.painted()
        yield lesson.id


def views(lab):
    """Opens each in turn."""
    names = lab.element.locator("q-lab-tabs :is(button, option:not([hidden]))").all_text_contents()
    for name in map(str.strip, names):
        lab.open(name)
        lab.result()
        lab.painted()
        yield name


def tab_to(page, locator):
    for _ in range(80):
        page.keyboard.press("Tab")
        if locator.evaluate("(element) => element.matches(':focus')"):
            return
    pytest.fail(f"Tab never reaches {locator}")


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def violations_in_both_themes(page):
    """A theme changes only colours, so the second one needs only the rules about those."""
    found = violations(page)
    page.get_by_role("button", name="Dark theme").click()
    return found + violations(page, only=["color-contrast", "link-in-text-block"])


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_axe_finds_nothing_on_any_lesson(visit, size):
    page = visit(viewport=size)
    assert {
        name: found for name in lessons(page) if (found := violations_in_both_themes(page))
    } == {}


@pytest.mark.parametrize(("theme", "size"), [("light", LAPTOP), ("dark", PHONE)])
def test_axe_finds_nothing_in_any_view(visit, theme, size):
    lab = Lab(visit(color_scheme=theme, viewport=size))
    lab.train(30)
    assert {view: found for view in views(lab) if (found := violations(lab.page))} == {}


def test_the_maze_is_finished_and_edited_by_keyboard_alone(visit):
    lab = Lab(visit())
    page, grid = lab.page, lab.element.get_by_role("grid")
    tab_to(page, lab.button("Train"))
    press(page, "Enter")
    expect(lab.status).to_contain_text("7 steps: the shortest route there is")

    tab_to(page, grid)
    press(page, "ArrowRight ArrowRight ArrowDown Enter")
    assert lab.result()["settings"]["map"].split("/")[2] == "#.###.#"
    press(page, "End ArrowLeft ArrowDown ArrowDown Space ArrowUp ArrowUp ArrowUp Space")
    assert lab.result()["settings"]["map"].split("/")[1] == "#S..#G#"

    tab_to(page, lab.element.locator("q-lab-steps-chart .plot"))
    press(page, "Home ArrowRight")
    expect(lab.element.locator("q-lab-steps-chart")).to_contain_text("Episode 2: 101 steps")


def test_each_cell_is_read_out(visit):
    lab = Lab(visit("epsilon=0"))
    lab.train(1)
    cells = lab.element.get_by_role("gridcell")
    expect(cells).to_have_count(7 * 6)
    expect(cells.nth(0)).to_have_text("0,0: wall.")
    expect(cells.nth(8)).to_contain_text("1,1: start. The robot is here.")
    expect(cells.nth(26)).to_contain_text("down 5, right untried, left untried. Best: down.")


def test_the_live_region_reports_episodes_without_flooding(visit):
    lab = Lab(visit())
    region = lab.element.locator("q-lab-announcer [aria-live=polite]")
    region.evaluate("""(region) => {
      window.said = [];
      performance.now = () => 60_000;
      const note = () => said.push(region.textContent);
      const changes = { characterData: true, subtree: true, childList: true };
      new MutationObserver(note).observe(region, changes);
    }""")
    lab.train(20_000)
    steps = lab.result()["steps"][-1]
    expect(region).to_contain_text(f"Episode 20,000 reached the star after {steps} steps.")
    assert len(lab.page.evaluate("said")) <= 2


def test_touch_targets_are_44_pixels(visit):
    lab = Lab(visit("lesson=sandbox", viewport=PHONE, has_touch=True, is_mobile=True))
    lab.train(5)
    targets = lab.page.locator(
        "q-lab :is(button, select, input:not([type=checkbox], [type=radio], [type=file]), "
        "label:has(input)):visible, header :is(a, button, summary):visible"
    )
    too_small = """(all) => all
      .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44)
      .map((e) => e.outerHTML.slice(0, 100))"""
    assert targets.count() > 20
    assert {view: found for view in views(lab) if (found := targets.evaluate_all(too_small))} == {}


def test_a_swipe_over_the_board_scrolls_the_page_and_builds_nothing(visit):
    lab = Lab(visit(viewport=PHONE, has_touch=True, is_mobile=True))
    lab.canvas.scroll_into_view_if_needed()
    before, top = lab.result(), lab.page.evaluate("scrollY")
    x, y = lab.point(3, 3)
    touch = lab.page.context.new_cdp_session(lab.page)
    for kind, rise in [("touchStart", 0), *(("touchMove", n) for n in range(10, 100, 10))]:
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - rise}]}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    lab.page.wait_for_function(f"scrollY > {top}")
    assert lab.result() == before


def test_nothing_is_cut_off_at_200_percent_zoom(visit):
    page = visit(viewport=ZOOMED, device_scale_factor=2)
    width = "document.documentElement.scrollWidth"
    assert [lesson for lesson in lessons(page) if page.evaluate(width) > ZOOMED["width"]] == []


def test_forced_colours_keep_the_boards_meaning_and_the_open_tab(visit):
    lab = Lab(visit(forced_colors="active"))
    lab.train(300)
    assert colour_name(lab.board()(5.3, 2.8)) == "blue"
    underline = "(tab) => getComputedStyle(tab).textDecorationLine"
    assert [lab.button(tab).evaluate(underline) for tab in ("Steps", "Explain")] == [
        "underline",
        "none",
    ]
